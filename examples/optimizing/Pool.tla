--------------------------------- MODULE Pool ---------------------------------
\* Workers take jobs of various sizes from a queue, price them, and add the price
\* to a bill. Written naively, then with the rewrites of docs/optimizing.md.
EXTENDS Naturals, Sequences, TLC
CONSTANTS Workers, Jobs, MaxSize
VARIABLES queue, loaded, due, pc, job, bill, billedBy

Sizes == 1..MaxSize
Price(size) == 2 * size + 1
RECURSIVE PriceOfAll(_)
PriceOfAll(jobs) == IF jobs = <<>> THEN 0 ELSE Price(Head(jobs)) + PriceOfAll(Tail(jobs))

StartWith(jobs) ==
    /\ queue = jobs /\ loaded = Len(jobs) /\ due = PriceOfAll(jobs)
    /\ pc = [w \in Workers |-> "idle"] /\ job = [w \in Workers |-> 0]
    /\ bill = 0 /\ billedBy = <<>>

Load(size) ==
    /\ loaded < Jobs /\ loaded' = loaded + 1
    /\ queue' = Append(queue, size) /\ due' = due + Price(size)
    /\ UNCHANGED <<pc, job, bill, billedBy>>

Pop(w, value, next) ==
    /\ pc[w] = "idle" /\ queue # <<>> /\ queue' = Tail(queue)
    /\ job' = [job EXCEPT ![w] = value] /\ pc' = [pc EXCEPT ![w] = next]
    /\ UNCHANGED <<loaded, due, bill, billedBy>>

Take(w) == Pop(w, Head(queue), "pricing")

Compute(w) ==
    /\ pc[w] = "pricing" /\ pc' = [pc EXCEPT ![w] = "billing"]
    /\ job' = [job EXCEPT ![w] = Price(@)]
    /\ UNCHANGED <<queue, loaded, due, bill, billedBy>>

Bill(w) ==
    /\ pc[w] = "billing" /\ pc' = [pc EXCEPT ![w] = "idle"]
    /\ bill' = bill + job[w] /\ job' = [job EXCEPT ![w] = 0]
    /\ billedBy' = Append(billedBy, w) /\ UNCHANGED <<queue, loaded, due>>

Init == StartWith(<<>>)
Next == (\E size \in Sizes : Load(size)) \/ \E w \in Workers : Take(w) \/ Compute(w) \/ Bill(w)

BillIsRight == queue = <<>> /\ (\A w \in Workers : pc[w] = "idle") => bill = due

-------------------------------------------------------------------------------
AnyWorker == Permutations(Workers)
WithoutLog == <<queue, loaded, due, pc, job, bill>>
ShortQueue == Len(queue) <= 2

InitLoaded == \E jobs \in [1..Jobs -> Sizes] : StartWith(jobs)

InitFiltered ==
    \E jobs \in {s \in [1..Jobs -> Sizes] : \A i \in 2..Jobs : s[i - 1] <= s[i]} : StartWith(jobs)

RECURSIVE Ascending(_, _)
Ascending(length, least) ==
    IF length = 0 THEN {<<>>}
    ELSE UNION {{<<size>> \o rest : rest \in Ascending(length - 1, size)} : size \in least..MaxSize}
InitConstructed == \E jobs \in Ascending(Jobs, 1) : StartWith(jobs)

TakeAndCompute(w) == Pop(w, Price(Head(queue)), "billing")
NextCoarse == \E w \in Workers : TakeAndCompute(w) \/ Bill(w)

Bagged == INSTANCE PoolBag WITH
    waiting <- [size \in Sizes |-> Len(SelectSeq(queue, LAMBDA s : s = size))],
    price <- [w \in Workers |-> IF pc[w] = "pricing" THEN Price(job[w]) ELSE job[w]]
RefinesBag == Bagged!Spec
===============================================================================
