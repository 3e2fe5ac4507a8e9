---- MODULE Randomization ----
LOCAL INSTANCE Naturals
LOCAL INSTANCE FiniteSets
LOCAL INSTANCE Apalache
LOCAL INSTANCE TLC

\* k elements of S, or all of a smaller S.
RandomSubset(k, S) ==
  IF k >= Cardinality(S) THEN S
  ELSE Repeat(LAMBDA taken, i : taken \cup {RandomElement(S \ taken)}, k, {})

\* At most k subsets of S, of n elements on average.
RandomSetOfSubsets(k, n, S) ==
  LET size == Cardinality(S)
  IN {{x \in S : RandomElement({i} \X {x} \X (1..size))[3] <= n} : i \in 1..k}
TestRandomSetOfSubsets(k, n, S) == [i \in 1..5 |-> Cardinality(RandomSetOfSubsets(k, n, S))]
====
