@echo off
rem Starts bmc from the archive, or from a checkout after "mvn package".
rem JAVA_HOME chooses the JVM. BMC_JAVA_OPTS adds options for it, such as -Xmx8g.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "jar=%~dp0..\lib\bmc.jar"
if not exist "%jar%" set "jar=%~dp0..\distribution\target\lib\bmc.jar"
set "jvm=-XX:+UseParallelGC -XX:MaxRAMPercentage=80 -XX:-UsePerfData"
set "jvm=%jvm% -XX:MaxInlineLevel=4 -XX:MaxRecursiveInlineLevel=0 -XX:FreqInlineSize=80 -XX:InlineSmallCode=600"
"%java%" %jvm% %BMC_JAVA_OPTS% -cp "%jar%" dev.bmc.cli.Main %*
exit /b %errorlevel%
