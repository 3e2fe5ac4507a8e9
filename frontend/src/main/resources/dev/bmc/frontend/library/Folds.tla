---- MODULE Folds ----
LOCAL INSTANCE Sequences
LOCAL INSTANCE Apalache

\* Op(F(x1), Op(F(x2), ... base)), where Pick chooses x1 from S, x2 from the rest, and so on.
MapThenFoldSet(Op(_, _), base, F(_), Pick(_), S) ==
  LET Take(acc, unused) ==
        LET x == Pick(acc.rest) IN [rest |-> acc.rest \ {x}, taken |-> <<x>> \o acc.taken]
      lastFirst == ApaFoldSet(Take, [rest |-> S, taken |-> <<>>], S).taken
  IN ApaFoldSeqLeft(LAMBDA acc, x : Op(F(x), acc), base, lastFirst)
====
