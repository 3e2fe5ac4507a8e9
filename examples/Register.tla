------------------------------- MODULE Register -------------------------------
\* A register with compare-and-set, used by one caller at a time.
EXTENDS Integers
VARIABLES value, result

Init == value = 0 /\ result = "ok"
Read == result' = value /\ UNCHANGED value
Write(v) == value' = v /\ result' = "ok"
Swap(old, new) == IF value = old THEN Write(new) ELSE result' = "failed" /\ UNCHANGED value

Next == Read \/ \E v \in Int : Write(v) \/ \E new \in Int : Swap(v, new)
===============================================================================
