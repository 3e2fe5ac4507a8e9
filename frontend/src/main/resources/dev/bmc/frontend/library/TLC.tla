---- MODULE TLC ----
LOCAL INSTANCE Naturals
LOCAL INSTANCE Sequences
LOCAL INSTANCE Apalache
LOCAL INSTANCE Unsupported

\* Built in: the bodies are placeholders.
Print(out, val) == val
Assert(val, out) == TRUE
TLCGet(i) == i
TLCSet(i, v) == TRUE
d :> e == d
f @@ g == f
Permutations(S) == {}
RandomElement(S) == S
Any == {}
ToString(v) == ""

PrintT(out) == Print(out, TRUE)
TLCEval(v) == v
JavaTime == Unsupported("JavaTime is not supported: a result must not depend on the clock")

\* Insertion: e goes after the last element that it does not precede.
SortSeq(s, Op(_, _)) ==
  LET Insert(sorted, e) ==
        LET k == ApaFoldSet(LAMBDA last, i : IF Op(e, sorted[i]) THEN last ELSE i, 0, DOMAIN sorted)
        IN [i \in 1..(Len(sorted) + 1) |->
             IF i <= k THEN sorted[i] ELSE IF i = k + 1 THEN e ELSE sorted[i - 1]]
  IN ApaFoldSeqLeft(Insert, <<>>, s)
====
