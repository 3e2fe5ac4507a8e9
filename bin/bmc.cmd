@echo off
rem Starts bmc from the archive, or from a checkout after "mvn package".
rem JAVA_HOME chooses the JVM. BMC_JAVA_OPTS adds options for it, such as -Xmx8g.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "jar=%~dp0..\lib\bmc.jar"
if not exist "%jar%" set "jar=%~dp0..\distribution\target\lib\bmc.jar"
"%java%" -XX:+UseParallelGC -XX:MaxRAMPercentage=80 -XX:-UsePerfData -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 %BMC_JAVA_OPTS% -cp "%jar%" dev.bmc.cli.Main %*
exit /b %errorlevel%
