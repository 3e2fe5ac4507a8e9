---- MODULE NaturalsInduction ----
\* Proofs are skipped, so the theorem modules hold only the definitions that statements use.
EXTENDS Integers, TLAPS

NatInductiveDefHypothesis(f, first, Def(_, _)) ==
  f = CHOOSE g : g = [n \in Nat |-> IF n = 0 THEN first ELSE Def(g[n - 1], n)]
NatInductiveDefConclusion(f, first, Def(_, _)) ==
  f = [n \in Nat |-> IF n = 0 THEN first ELSE Def(f[n - 1], n)]
FiniteNatInductiveDefHypothesis(f, first, Def(_, _), low, high) ==
  f = CHOOSE g : g = [n \in low..high |-> IF n = low THEN first ELSE Def(g[n - 1], n)]
FiniteNatInductiveDefConclusion(f, first, Def(_, _), low, high) ==
  f = [n \in low..high |-> IF n = low THEN first ELSE Def(f[n - 1], n)]
====
