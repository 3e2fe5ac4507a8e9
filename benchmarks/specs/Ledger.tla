-------------------------------- MODULE Ledger --------------------------------
\* N tellers approve withdrawals of up to a billion from one account, then pay
\* them out; deposits have no limit. Broken: approval overlooks what the other
\* tellers have approved. The shortest violation takes 2N steps.
EXTENDS Integers
CONSTANTS
    \* @type: Int;
    N,
    \* @type: Bool;
    Broken
VARIABLES
    \* @type: Int;
    balance,
    \* @type: Int;
    held,
    \* @type: Int -> Int;
    approved

Tellers == 1..N
Limit == 1000000000

Init == balance = (N - 1) * Limit /\ held = 0 /\ approved = [t \in Tellers |-> 0]

Deposit == \E amount \in Nat : balance' = balance + amount /\ UNCHANGED <<held, approved>>

Approve(t) == \E amount \in Nat :
    /\ approved[t] = 0 /\ 0 < amount /\ amount <= Limit
    /\ amount <= (IF Broken THEN balance ELSE balance - held)
    /\ approved' = [approved EXCEPT ![t] = amount] /\ held' = held + amount /\ UNCHANGED balance

PayOut(t) ==
    /\ approved[t] > 0 /\ approved' = [approved EXCEPT ![t] = 0]
    /\ balance' = balance - approved[t] /\ held' = held - approved[t]

Next == Deposit \/ \E t \in Tellers : Approve(t) \/ PayOut(t)

Inv == balance >= 0
===============================================================================
