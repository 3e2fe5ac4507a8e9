---- MODULE FunctionTheorems ----
EXTENDS Functions, Integers, TLAPS
====
