----------------------------- MODULE AtomicQueue -----------------------------
\* What it means for a bounded queue to be linearizable: a call takes effect in
\* one step while it is pending, or is abandoned and has no effect at all.
EXTENDS Naturals, Sequences
CONSTANTS Producers, Consumers, Items, Capacity
VARIABLES queue, call, item

Threads == Producers \union Consumers
Move(t, from, to) == call[t] = from /\ call' = [call EXCEPT ![t] = to]

Init == queue = <<>> /\ call = [t \in Threads |-> "idle"] /\ item = [t \in Threads |-> 0]

Invoke(t) == Move(t, "idle", "pending") /\ UNCHANGED queue
    /\ \E i \in Items \union {0} : item' = [item EXCEPT ![t] = i]
Put(t) == Move(t, "pending", "idle") /\ Len(queue) < Capacity
    /\ queue' = Append(queue, item[t]) /\ UNCHANGED item
Take(t) == Move(t, "pending", "idle") /\ queue # <<>>
    /\ queue' = Tail(queue) /\ item' = [item EXCEPT ![t] = Head(queue)]
Abandon(t) == Move(t, "pending", "gone") /\ UNCHANGED <<queue, item>>

Next ==
    \/ \E t \in Threads : Invoke(t) \/ Abandon(t)
    \/ \E t \in Producers : Put(t)
    \/ \E t \in Consumers : Take(t)

Spec == Init /\ [][Next]_<<queue, call, item>>
==============================================================================
