------------------------------- MODULE PoolBag --------------------------------
\* The pool with a bag for its queue: how many jobs of each size are waiting.
EXTENDS Naturals, TLC
CONSTANTS Workers, Jobs, MaxSize
VARIABLES waiting, due, price, bill

Sizes == 1..MaxSize
Price(size) == 2 * size + 1
Sum(f) == LET upTo[n \in 0..MaxSize] == IF n = 0 THEN 0 ELSE upTo[n - 1] + f[n] IN upTo[MaxSize]

Init ==
    /\ waiting \in [Sizes -> 0..Jobs] /\ Sum(waiting) = Jobs
    /\ due = Sum([size \in Sizes |-> waiting[size] * Price(size)])
    /\ price = [w \in Workers |-> 0] /\ bill = 0

Take(w, size) ==
    /\ price[w] = 0 /\ waiting[size] > 0 /\ waiting' = [waiting EXCEPT ![size] = @ - 1]
    /\ price' = [price EXCEPT ![w] = Price(size)] /\ UNCHANGED <<due, bill>>

Bill(w) ==
    /\ price[w] > 0 /\ bill' = bill + price[w]
    /\ price' = [price EXCEPT ![w] = 0] /\ UNCHANGED <<waiting, due>>

Next == \E w \in Workers : Bill(w) \/ \E size \in Sizes : Take(w, size)
Spec == Init /\ [][Next]_<<waiting, due, price, bill>>

BillIsRight == Sum(waiting) = 0 /\ (\A w \in Workers : price[w] = 0) => bill = due
AnyWorker == Permutations(Workers)
===============================================================================
