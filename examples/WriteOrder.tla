------------------------------ MODULE WriteOrder ------------------------------
\* Crash consistency without a log. Storing a key takes three writes: its data,
\* the pointer that marks that space as used, and its index entry. The cache may
\* flush a write once the writes it waits for are on disk, and a key is reported
\* persistent when its index entry is. Recovery discards data beyond the pointer.
EXTENDS Naturals
CONSTANTS Keys, MaxCrashes, WaitsFor
VARIABLES cache, disk, reported, crashes
vars == <<cache, disk, reported, crashes>>

Parts == {"data", "pointer", "index"}
Writes(k, parts) == {k} \X parts

\* Three choices for WaitsFor.
ForgetsPointer == [data |-> {}, pointer |-> {"data"}, index |-> {"data"}]
Chained == [data |-> {}, pointer |-> {"data"}, index |-> {"pointer"}]
Circular == [data |-> {"pointer"}, pointer |-> {"data"}, index |-> {"pointer"}]

Init == cache = {} /\ disk = {} /\ reported = {} /\ crashes = 0

Store(k) ==
    /\ k \notin reported /\ cache' = cache \union (Writes(k, Parts) \ disk)
    /\ UNCHANGED <<disk, reported, crashes>>

Flush(k, part) ==
    /\ <<k, part>> \in cache /\ Writes(k, WaitsFor[part]) \subseteq disk
    /\ cache' = cache \ {<<k, part>>} /\ disk' = disk \union {<<k, part>>}
    /\ UNCHANGED <<reported, crashes>>

Report(k) ==
    /\ <<k, "index">> \in disk /\ reported' = reported \union {k}
    /\ UNCHANGED <<cache, disk, crashes>>

Crash ==
    /\ crashes < MaxCrashes /\ crashes' = crashes + 1 /\ cache' = {}
    /\ disk' = disk \ {<<k, "data">> : k \in {j \in Keys : <<j, "pointer">> \notin disk}}
    /\ UNCHANGED reported

Work == \E k \in Keys : Store(k) \/ Report(k) \/ \E part \in Parts : Flush(k, part)
Next == Work \/ Crash
Spec == Init /\ [][Next]_vars /\ WF_vars(Work)

ReportedSurvives == \A k \in reported : Writes(k, {"data", "index"}) \subseteq disk
EveryWritePersists == \A k \in Keys : <>(Writes(k, Parts) \subseteq disk)
===============================================================================
