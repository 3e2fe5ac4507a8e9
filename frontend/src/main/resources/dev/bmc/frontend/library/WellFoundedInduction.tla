---- MODULE WellFoundedInduction ----
EXTENDS NaturalsInduction

OpToRel(Op(_, _), S) == {p \in S \X S : Op(p[1], p[2])}
SetLessThan(x, R, S) == {y \in S : <<y, x>> \in R}
IsTransitivelyClosedOn(R, S) == \A a, b, c \in S : {<<a, b>>, <<b, c>>} \subseteq R => <<a, c>> \in R
IsWellFoundedOn(R, S) == \A T \in SUBSET S : T = {} \/ \E x \in T : SetLessThan(x, R, T) = {}
PreImage(F(_), S, R) == {p \in S \X S : <<F(p[1]), F(p[2])>> \in R}
LexPairOrdering(R1, R2, S1, S2) ==
  {<<p, q>> \in (S1 \X S2) \X (S1 \X S2) :
     <<p[1], q[1]>> \in R1 \/ (p[1] = q[1] /\ <<p[2], q[2]>> \in R2)}
WFDefOn(R, S, Def(_, _)) ==
  \A f, g : \A x \in S : (\A y \in SetLessThan(x, R, S) : f[y] = g[y]) => Def(f, x) = Def(g, x)
WFInductiveDefines(f, S, Def(_, _)) == f = [x \in S |-> Def(f, x)]
OpDefinesFcn(f, S, Def(_, _)) == f = CHOOSE g : WFInductiveDefines(g, S, Def)
WFInductiveUnique(S, Def(_, _)) ==
  \A f, g : WFInductiveDefines(f, S, Def) /\ WFInductiveDefines(g, S, Def) => f = g
====
