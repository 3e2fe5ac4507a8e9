---- MODULE Naturals ----
\* Built in: the bodies are placeholders.
Nat == {}
a + b == 0
a - b == 0
a * b == 0
a ^ b == 0
a \div b == 0
a % b == 0
a < b == TRUE
a \leq b == TRUE
a > b == TRUE
a \geq b == TRUE
a .. b == {}
====
