-------------------------------- MODULE Store --------------------------------
\* A key-value store is a map. Writes become durable in order, at the latest on
\* a Sync; a crash goes back to any version since the last durable one. An
\* operation whose I/O fails says so, and changes nothing.
EXTENDS Naturals, Sequences
CONSTANTS Keys, Values
VARIABLES versions, result

Map == versions[Len(versions)]
Init == versions = <<[k \in Keys |-> "none"]>> /\ result = "ok"

Answer(r) == result' = r /\ UNCHANGED versions
Write(k, v) == versions' = Append(versions, [Map EXCEPT ![k] = v]) /\ result' = "ok"
Keep(i) == versions' = <<versions[i]>> /\ result' = "ok"

Put(k, v) == Write(k, v) \/ Answer("error")
Delete(k) == Write(k, "none") \/ Answer("error")
Get(k) == Answer(Map[k])
Sync == Keep(Len(versions)) \/ Answer("error")
Compact == Sync
Crash == \E i \in DOMAIN versions : Keep(i)
BreakDisk == Answer("ok")

Next ==
    \/ \E k \in Keys : Get(k) \/ Delete(k) \/ \E v \in Values : Put(k, v)
    \/ Sync \/ Compact \/ Crash \/ BreakDisk
==============================================================================
