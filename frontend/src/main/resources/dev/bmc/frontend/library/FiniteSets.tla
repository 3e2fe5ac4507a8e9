---- MODULE FiniteSets ----
\* Built in: the bodies are placeholders.
IsFiniteSet(S) == TRUE
Cardinality(S) == 0
====
