-------------------------------- MODULE Lease --------------------------------
\* Clients increment a counter in shared storage, under a lock that is a lease:
\* it expires, so that a dead client cannot hold it for ever. But a client that
\* is only slow still writes, and wipes out the work of the next holder.
\* With Fencing, storage turns away any lease older than the newest it has seen.
EXTENDS Naturals, FiniteSets
CONSTANTS Clients, Fencing
VARIABLES pc, locked, lease, copy, counter, fence
vars == <<pc, locked, lease, copy, counter, fence>>

In(phases) == {c \in Clients : pc[c] \in phases}
Newest == Cardinality(Clients \ In({"idle"}))
Admitted(c) == Fencing => lease[c] >= fence

Init ==
    /\ pc = [c \in Clients |-> "idle"]
    /\ lease = [c \in Clients |-> 0]
    /\ copy = [c \in Clients |-> 0]
    /\ locked = FALSE /\ counter = 0 /\ fence = 0

Acquire(c) ==
    /\ pc[c] = "idle" /\ ~locked /\ locked' = TRUE
    /\ lease' = [lease EXCEPT ![c] = Newest + 1]
    /\ pc' = [pc EXCEPT ![c] = "reading"]
    /\ UNCHANGED <<copy, counter, fence>>

Expire == locked /\ locked' = FALSE /\ UNCHANGED <<pc, lease, copy, counter, fence>>

Read(c) ==
    /\ pc[c] = "reading" /\ Admitted(c)
    /\ copy' = [copy EXCEPT ![c] = counter]
    /\ fence' = IF Fencing THEN lease[c] ELSE fence
    /\ pc' = [pc EXCEPT ![c] = "writing"]
    /\ UNCHANGED <<locked, lease, counter>>

Write(c) ==
    /\ pc[c] = "writing" /\ Admitted(c)
    /\ counter' = copy[c] + 1
    /\ pc' = [pc EXCEPT ![c] = "done"]
    /\ UNCHANGED <<locked, lease, copy, fence>>

TurnAway(c) ==
    /\ pc[c] \in {"reading", "writing"} /\ ~Admitted(c)
    /\ pc' = [pc EXCEPT ![c] = "refused"]
    /\ UNCHANGED <<locked, lease, copy, counter, fence>>

Finished == In({"done", "refused"}) = Clients /\ UNCHANGED vars

Next ==
    \/ \E c \in Clients : Acquire(c) \/ Read(c) \/ Write(c) \/ TurnAway(c)
    \/ Expire
    \/ Finished

NoLostUpdate == counter = Cardinality(In({"done"}))
==============================================================================
