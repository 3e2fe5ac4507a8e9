-------------------------------- MODULE Commit --------------------------------
\* Commit without a coordinator. Two transactions each lock all N keys, then
\* commit by committing key 1, the primary. Anyone may clear a lock that looks
\* abandoned, as its primary dictates. Broken: the lock is rolled back without a
\* look at the primary. The shortest violation takes N + 2 steps.
EXTENDS Integers
CONSTANTS
    \* @type: Int;
    N,
    \* @type: Bool;
    Broken
VARIABLES
    \* @type: Int -> (Int -> Str);
    cell,
    \* @type: Int -> Set(Int);
    acknowledged

Transactions == 1..2
Keys == 1..N

Init ==
    /\ cell = [t \in Transactions |-> [k \in Keys |-> "untouched"]]
    /\ acknowledged = [t \in Transactions |-> {}]

Lock(t, k) ==
    /\ cell[t][k] = "untouched" /\ \A other \in Transactions : cell[other][k] # "locked"
    /\ cell' = [cell EXCEPT ![t][k] = "locked"]
    /\ acknowledged' = [acknowledged EXCEPT ![t] = @ \union {k}]

Resolve(t, k, outcome) ==
    cell[t][k] = "locked" /\ cell' = [cell EXCEPT ![t][k] = outcome] /\ UNCHANGED acknowledged

CommitPrimary(t) == acknowledged[t] = Keys /\ Resolve(t, 1, "committed")
RollForward(t, k) == cell[t][1] = "committed" /\ Resolve(t, k, "committed")
RollBack(t, k) == (~Broken /\ k # 1 => cell[t][1] = "aborted") /\ Resolve(t, k, "aborted")

Next == \E t \in Transactions :
    CommitPrimary(t) \/ \E k \in Keys : Lock(t, k) \/ RollForward(t, k) \/ RollBack(t, k)

Inv == \A t \in Transactions : \A j, k \in Keys :
    ~(cell[t][j] = "committed" /\ cell[t][k] = "aborted")
===============================================================================
