-------------------------------- MODULE Mutex ---------------------------------
\* Peterson's filter lock for N processes: N - 1 waiting rooms, each of which
\* holds back the last to arrive. Broken: a process names itself as the last
\* before it raises its level. The shortest violation takes 6(N - 1) steps.
EXTENDS Integers
CONSTANTS
    \* @type: Int;
    N,
    \* @type: Bool;
    Broken
VARIABLES
    \* @type: Int -> Str;
    pc,
    \* @type: Int -> Int;
    room,
    \* @type: Int -> Int;
    level,
    \* @type: Int -> Int;
    last

Processes == 1..N
First == IF Broken THEN "yield" ELSE "raise"
Move(p, from, to) == pc[p] = from /\ pc' = [pc EXCEPT ![p] = to]

Init ==
    /\ pc = [p \in Processes |-> First] /\ room = [p \in Processes |-> 1]
    /\ level = [p \in Processes |-> 0] /\ last = [r \in 1..N - 1 |-> 0]

Raise(p) ==
    /\ Move(p, "raise", IF Broken THEN "wait" ELSE "yield")
    /\ level' = [level EXCEPT ![p] = room[p]] /\ UNCHANGED <<room, last>>

Yield(p) ==
    /\ Move(p, "yield", IF Broken THEN "raise" ELSE "wait")
    /\ last' = [last EXCEPT ![room[p]] = p] /\ UNCHANGED <<room, level>>

Pass(p) ==
    /\ Move(p, "wait", IF room[p] = N - 1 THEN "critical" ELSE First)
    /\ last[room[p]] = p => \A q \in Processes \ {p} : level[q] < room[p]
    /\ room' = [room EXCEPT ![p] = IF @ = N - 1 THEN 1 ELSE @ + 1] /\ UNCHANGED <<level, last>>

Leave(p) ==
    Move(p, "critical", First) /\ level' = [level EXCEPT ![p] = 0] /\ UNCHANGED <<room, last>>

Next == \E p \in Processes : Raise(p) \/ Yield(p) \/ Pass(p) \/ Leave(p)

Inv == \A p, q \in Processes : pc[p] = "critical" /\ pc[q] = "critical" => p = q
===============================================================================
