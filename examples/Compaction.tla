------------------------------ MODULE Compaction ------------------------------
\* An index is stored as runs of keys, in extents that can only be erased whole.
\* The root lists the live runs. Compaction writes a merged run, then points the
\* root at it. Reclamation moves the live runs off an extent, then erases it.
\* Between compaction's two steps, the merged run looks like garbage.
EXTENDS Naturals
CONSTANTS Keys, Extents, LockExtent
VARIABLES disk, root, stored, merging, erasing

Run(extent, keys) == [extent |-> extent, keys |-> keys]
KeysIn(runs) == UNION {run.keys : run \in runs}
Writable == Extents \ erasing
Locked == IF LockExtent THEN {run.extent : run \in merging} ELSE {}

\* `merging` and `erasing` hold the run and the extent being worked on, or nothing.
Init == disk = {} /\ root = {} /\ stored = {} /\ merging = {} /\ erasing = {}

Insert(k, e) ==
    /\ k \notin stored /\ e \in Writable /\ stored' = stored \union {k}
    /\ disk' = disk \union {Run(e, {k})} /\ root' = root \union {Run(e, {k})}
    /\ UNCHANGED <<merging, erasing>>

WriteMerged(e) ==
    /\ merging = {} /\ e \in Writable /\ \E a, b \in root : a # b
    /\ disk' = disk \union {Run(e, KeysIn(root))}
    /\ merging' = {Run(e, KeysIn(root))}
    /\ UNCHANGED <<root, stored, erasing>>

SwitchRoot == \E merged \in merging :
    /\ root' = {run \in root : ~(run.keys \subseteq merged.keys)} \union {merged}
    /\ merging' = {} /\ UNCHANGED <<disk, stored, erasing>>

Evacuate(from, to) ==
    LET live == {run \in root : run.extent = from}
        moved == {Run(to, run.keys) : run \in live \intersect disk}
    IN /\ erasing = {} /\ from # to /\ from \notin Locked /\ erasing' = {from}
       /\ disk' = disk \union moved /\ root' = (root \ live) \union moved
       /\ UNCHANGED <<stored, merging>>

Erase(e) ==
    /\ e \in erasing /\ erasing' = {} /\ disk' = {run \in disk : run.extent # e}
    /\ UNCHANGED <<root, stored, merging>>

Next ==
    \/ \E e \in Extents : WriteMerged(e) \/ Erase(e) \/ \E k \in Keys : Insert(k, e)
    \/ \E from, to \in Extents : Evacuate(from, to)
    \/ SwitchRoot

NoEntryLost == stored \subseteq KeysIn(root \intersect disk)
===============================================================================
