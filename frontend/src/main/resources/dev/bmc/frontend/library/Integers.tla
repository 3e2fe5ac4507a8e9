---- MODULE Integers ----
\* Built in: the bodies are placeholders.
EXTENDS Naturals
Int == {}
-. a == 0
====
