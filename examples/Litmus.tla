------------------------------- MODULE Litmus --------------------------------
\* The standard litmus tests of memory models. Each is a few threads and one
\* outcome that no interleaving explains. Unobserved is violated exactly when
\* the orderings allow that outcome.
EXTENDS Naturals, Sequences, Atomics
CONSTANTS Shape, StoreOrder, LoadOrder
VARIABLES mem, pc, got

Op(kind, loc, value, order) == [kind |-> kind, loc |-> loc, value |-> value, order |-> order]
W(loc, value) == Op("store", loc, value, StoreOrder)
R(loc) == Op("load", loc, 0, LoadOrder)
Add(loc) == Op("add", loc, 1, "relaxed")
Claim(loc) == Op("claim", loc, 1, "relaxed")

Program ==
    CASE Shape = "message passing" -> << <<W("x", 1), W("y", 1)>>, <<R("y"), R("x")>> >>
      [] Shape = "store buffering" -> << <<W("x", 1), R("y")>>, <<W("y", 1), R("x")>> >>
      [] Shape = "coherence" -> << <<W("x", 1), W("x", 2)>>, <<R("x"), R("x")>> >>
      [] Shape = "IRIW" ->
            << <<W("x", 1)>>, <<W("y", 1)>>, <<R("x"), R("y")>>, <<R("y"), R("x")>> >>
      [] Shape = "causality" -> << <<W("x", 1)>>, <<R("x"), W("y", 1)>>, <<R("y"), R("x")>> >>
      [] Shape = "2+2W" -> << <<W("x", 1), W("y", 2)>>, <<W("y", 1), W("x", 2)>> >>
      [] Shape = "release sequence" ->
            << <<W("x", 1), W("y", 1)>>, <<Add("y")>>, <<R("y"), R("x")>> >>
      [] Shape = "lost increment" -> << <<Add("x")>>, <<Add("x")>> >>
      [] Shape = "double claim" -> << <<Claim("x")>>, <<Claim("x")>> >>

Outcome ==
    CASE Shape = "message passing" -> got[2] = <<1, 0>>
      [] Shape = "store buffering" -> got[1] = <<0>> /\ got[2] = <<0>>
      [] Shape = "coherence" -> got[2][1] > got[2][2]
      [] Shape = "IRIW" -> got[3] = <<1, 0>> /\ got[4] = <<1, 0>>
      [] Shape = "causality" -> got[2] = <<1>> /\ got[3] = <<1, 0>>
      [] Shape = "2+2W" -> AtomicFinal(mem, "x") = 1 /\ AtomicFinal(mem, "y") = 1
      [] Shape = "release sequence" -> got[3] = <<2, 0>>
      [] Shape = "lost increment" -> AtomicFinal(mem, "x") # 2
      [] Shape = "double claim" -> got[1] = got[2]

Threads == DOMAIN Program
Done(t) == pc[t] > Len(Program[t])

Init ==
    /\ mem = AtomicMemory(Threads, [loc \in {"x", "y"} |-> 0])
    /\ pc = [t \in Threads |-> 1]
    /\ got = [t \in Threads |-> <<>>]

Receive(t, outcomes) == \E r \in outcomes :
    mem' = r.mem /\ got' = [got EXCEPT ![t] = Append(@, r.value)]

Execute(t, op) ==
    CASE op.kind = "store" ->
            mem' \in AtomicStore(mem, t, op.loc, op.value, op.order) /\ UNCHANGED got
      [] op.kind = "load" -> Receive(t, AtomicLoad(mem, t, op.loc, op.order))
      [] op.kind = "add" ->
            Receive(t, AtomicUpdate(mem, t, op.loc, LAMBDA old : old + op.value, op.order))
      [] op.kind = "claim" ->
            Receive(t, AtomicCompareExchange(mem, t, op.loc, 0, op.value, op.order, LoadOrder))

Step(t, i) == pc[t] = i /\ Execute(t, Program[t][i]) /\ pc' = [pc EXCEPT ![t] = i + 1]
Finished == (\A t \in Threads : Done(t)) /\ UNCHANGED <<mem, pc, got>>
Next == Finished \/ \E t \in Threads : \E i \in DOMAIN Program[t] : Step(t, i)

Unobserved == (\A t \in Threads : Done(t)) => ~Outcome
==============================================================================
