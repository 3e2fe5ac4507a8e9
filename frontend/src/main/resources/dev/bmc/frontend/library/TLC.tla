---- MODULE TLC ----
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

\* Insertion: e goes before the elements that it precedes.
SortSeq(s, Op(_, _)) ==
  LET Insert(sorted, e) ==
        Append(SelectSeq(sorted, LAMBDA x : ~Op(e, x)), e) \o SelectSeq(sorted, LAMBDA x : Op(e, x))
  IN ApaFoldSeqLeft(Insert, <<>>, s)
====
