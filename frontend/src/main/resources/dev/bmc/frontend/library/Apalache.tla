---- MODULE Apalache ----
LOCAL INSTANCE Naturals

\* Built in: the bodies are placeholders.
Gen(size) == {}
Guess(S) == S
ApaFoldSet(Op(_, _), base, S) == base
ApaFoldSeqLeft(Op(_, _), base, s) == base

x := e == x = e
Skolem(e) == e
Expand(S) == S
ConstCardinality(e) == e
SetAsFun(S) == [k \in {p[1] : p \in S} |-> (CHOOSE p \in S : p[1] = k)[2]]
MkSeq(n, F(_)) == [i \in 1..n |-> F(i)]
FunAsSeq(f, len, capacity) == [i \in 1..(IF len < capacity THEN len ELSE capacity) |-> f[i]]
Repeat(F(_, _), n, x) == ApaFoldSet(F, x, 1..n)
====
