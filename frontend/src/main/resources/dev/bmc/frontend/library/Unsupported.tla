---- MODULE Unsupported ----
\* Built in: evaluating it ends the run as unknown, with the reason given.
Unsupported(reason) == CHOOSE x \in {} : TRUE
====
