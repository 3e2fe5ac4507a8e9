----------------------------- MODULE BoundedQueue -----------------------------
\* A ring buffer under a mutex, with one condition variable for producers and
\* one for consumers. Each action is one critical section. An impatient thread
\* may be cancelled while it waits, even just after it has been woken; unless it
\* then passes the wake-up on, another thread sleeps for ever.
EXTENDS Naturals
CONSTANTS Producers, Consumers, Impatient, Items, Capacity, PassOnWakeUp
VARIABLES ring, head, count, pc, item

Threads == Producers \union Consumers
SideOf(t) == IF t \in Producers THEN Producers ELSE Consumers
Running(t) == pc[t] \in {"called", "woken"}
Slot(offset) == (head + offset) % Capacity

\* Thread t goes to `next`, and one sleeper of the side wakes if there is any.
Signal(t, next, side) ==
    IF \E u \in side : pc[u] = "asleep"
    THEN \E u \in side : pc[u] = "asleep" /\ pc' = [pc EXCEPT ![t] = next, ![u] = "woken"]
    ELSE pc' = [pc EXCEPT ![t] = next]

Init ==
    /\ ring = [i \in 0..Capacity - 1 |-> 0] /\ head = 0 /\ count = 0
    /\ pc = [t \in Threads |-> "idle"] /\ item = [t \in Threads |-> 0]

Call(t, argument) ==
    /\ pc[t] = "idle" /\ pc' = [pc EXCEPT ![t] = "called"]
    /\ item' = [item EXCEPT ![t] = argument] /\ UNCHANGED <<ring, head, count>>

Put(t) ==
    /\ Running(t) /\ count < Capacity /\ Signal(t, "idle", Consumers)
    /\ ring' = [ring EXCEPT ![Slot(count)] = item[t]] /\ count' = count + 1
    /\ UNCHANGED <<head, item>>

Take(t) ==
    /\ Running(t) /\ count > 0 /\ Signal(t, "idle", Producers)
    /\ item' = [item EXCEPT ![t] = ring[head]] /\ ring' = [ring EXCEPT ![head] = 0]
    /\ head' = Slot(1) /\ count' = count - 1

Sleep(t) ==
    /\ Running(t) /\ count = (IF t \in Producers THEN Capacity ELSE 0)
    /\ pc' = [pc EXCEPT ![t] = "asleep"] /\ UNCHANGED <<ring, head, count, item>>

Cancel(t) ==
    /\ pc[t] \in {"asleep", "woken"} /\ UNCHANGED <<ring, head, count, item>>
    /\ Signal(t, "gone", IF PassOnWakeUp /\ pc[t] = "woken" THEN SideOf(t) ELSE {})

Next ==
    \/ \E t \in Producers : Put(t) \/ \E i \in Items : Call(t, i)
    \/ \E t \in Consumers : Take(t) \/ Call(t, 0)
    \/ \E t \in Threads : Sleep(t)
    \/ \E t \in Impatient : Cancel(t)

Atomic == INSTANCE AtomicQueue WITH
    queue <- [i \in 1..count |-> ring[Slot(i - 1)]],
    call <- [t \in Threads |-> IF pc[t] \in {"idle", "gone"} THEN pc[t] ELSE "pending"]
Linearizable == Atomic!Spec
===============================================================================
