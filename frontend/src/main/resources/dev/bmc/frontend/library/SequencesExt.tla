---- MODULE SequencesExt ----
LOCAL INSTANCE Naturals
LOCAL INSTANCE Sequences
LOCAL INSTANCE Apalache
LOCAL INSTANCE TLC

\* Folds.
FoldLeft(Op(_, _), base, s) == ApaFoldSeqLeft(Op, base, s)
FoldLeftDomain(Op(_, _), base, s) == ApaFoldSet(Op, base, DOMAIN s)
FoldRightDomain(Op(_, _), s, base) ==
  ApaFoldSet(LAMBDA acc, i : Op(Len(s) + 1 - i, acc), base, DOMAIN s)
FoldRight(Op(_, _), s, base) == FoldRightDomain(LAMBDA i, acc : Op(s[i], acc), s, base)
FoldSeq(Op(_, _), base, s) == ApaFoldSeqLeft(LAMBDA acc, e : Op(e, acc), base, s)

\* Single elements.
Cons(e, s) == <<e>> \o s
Snoc(e, s) == Append(s, e)
Last(s) == s[Len(s)]
Front(s) == SubSeq(s, 1, Len(s) - 1)
Contains(s, e) == \E i \in DOMAIN s : s[i] = e
Reverse(s) == [i \in DOMAIN s |-> s[Len(s) + 1 - i]]
ReplaceAt(s, i, e) == [s EXCEPT ![i] = e]
ReplaceAll(s, old, new) == [i \in DOMAIN s |-> IF s[i] # old THEN s[i] ELSE new]
Remove(s, e) == SelectSeq(s, LAMBDA x : x # e)
LOCAL Before(s, i) == SubSeq(s, 1, i - 1)
LOCAL From(s, i) == SubSeq(s, i, Len(s))
InsertAt(s, i, e) == Append(Before(s, i), e) \o From(s, i)
RemoveAt(s, i) == Before(s, i) \o From(s, i + 1)

\* Searches give an index of s, or 0.
SelectInSubSeq(s, from, to, Test(_)) ==
  ApaFoldSet(LAMBDA found, i : IF found = 0 /\ Test(s[i]) THEN i ELSE found, 0, from..to)
SelectLastInSubSeq(s, from, to, Test(_)) ==
  ApaFoldSet(LAMBDA found, i : IF Test(s[i]) THEN i ELSE found, 0, from..to)
SelectInSeq(s, Test(_)) == SelectInSubSeq(s, 1, Len(s), Test)
SelectLastInSeq(s, Test(_)) == SelectLastInSubSeq(s, 1, Len(s), Test)
RemoveFirstMatch(s, Test(_)) == LET i == SelectInSeq(s, Test) IN IF i = 0 THEN s ELSE RemoveAt(s, i)
RemoveFirst(s, e) == RemoveFirstMatch(s, LAMBDA x : x = e)

\* Sets and sequences.
ToSet(s) == {s[i] : i \in DOMAIN s}
SetToSeq(S) == ApaFoldSet(LAMBDA s, e : Append(s, e), <<>>, S)
SetToSortSeq(S, Op(_, _)) == SortSeq(SetToSeq(S), Op)
LOCAL Insertions(seqs, e) == UNION {{InsertAt(s, i, e) : i \in 1..(Len(s) + 1)} : s \in seqs}
SetToSeqs(S) == ApaFoldSet(Insertions, {<<>>}, S)
SetToAllKPermutations(S) == ApaFoldSet(LAMBDA seqs, e : seqs \cup Insertions(seqs, e), {<<>>}, S)
TupleOf(S, n) == [1..n -> S]
SeqOf(S, n) == UNION {TupleOf(S, length) : length \in 0..n}
BoundedSeq(S, n) == SeqOf(S, n)

\* Prefixes, suffixes and subsequences.
LOCAL OccursAt(s, t, i) == i + Len(s) - 1 <= Len(t) /\ SubSeq(t, i, i + Len(s) - 1) = s
IsPrefix(s, t) == OccursAt(s, t, 1)
IsStrictPrefix(s, t) == Len(s) < Len(t) /\ IsPrefix(s, t)
IsSuffix(s, t) == Len(s) <= Len(t) /\ From(t, Len(t) + 1 - Len(s)) = s
IsStrictSuffix(s, t) == Len(s) < Len(t) /\ IsSuffix(s, t)
Prefixes(s) == {Before(s, i) : i \in 1..(Len(s) + 1)}
Suffixes(s) == {From(s, i) : i \in 1..(Len(s) + 1)}
CommonPrefixes(S) ==
  IF S = {} THEN {} ELSE {p \in Prefixes(CHOOSE s \in S : TRUE) : \A s \in S : IsPrefix(p, s)}
LongestCommonPrefix(S) ==
  LET common == CommonPrefixes(S) IN CHOOSE p \in common : \A q \in common : Len(p) >= Len(q)
SubSeqs(s) == UNION {Prefixes(suffix) : suffix \in Suffixes(s)}
AllSubSeqs(s) == ApaFoldSeqLeft(LAMBDA seqs, e : seqs \cup {Append(t, e) : t \in seqs}, {<<>>}, s)

\* Each replaces s by r in t.
IndexFirstSubSeq(s, t) == CHOOSE i \in 1..(Len(t) + 1) : OccursAt(s, t, i)
ReplaceSubSeqAt(i, r, s, t) == Before(t, i) \o r \o From(t, i + Len(s))
ReplaceFirstSubSeq(r, s, t) ==
  IF \E i \in 1..(Len(t) + 1) : OccursAt(s, t, i)
  THEN ReplaceSubSeqAt(IndexFirstSubSeq(s, t), r, s, t)
  ELSE t
ReplaceAllSubSeqs(r, s, t) ==
  LET Scan(acc, i) ==
        IF i < acc.next THEN acc
        ELSE IF Len(s) = 0 THEN [acc EXCEPT !.out = @ \o r \o SubSeq(t, i, i)]
        ELSE IF OccursAt(s, t, i) THEN [out |-> acc.out \o r, next |-> i + Len(s)]
        ELSE [acc EXCEPT !.out = @ \o SubSeq(t, i, i)]
  IN IF s = t THEN r ELSE ApaFoldSet(Scan, [out |-> Before(t, 1), next |-> 1], 1..Len(t)).out

\* Several sequences.
FlattenSeq(seqs) ==
  IF Len(seqs) = 0 THEN <<>> ELSE ApaFoldSeqLeft(LAMBDA s, t : s \o t, Head(seqs), Tail(seqs))
Zip(s, t) == [i \in DOMAIN s \cap DOMAIN t |-> <<s[i], t[i]>>]
Interleave(s, t) ==
  CASE Len(s) = Len(t) ->
    IF Len(s) = 0 THEN <<<<>>, <<>>>>
    ELSE FlattenSeq([i \in DOMAIN s |-> <<<<s[i]>>, <<t[i]>>>>])

\* a modulo b, in 1..b.
SeqMod(a, b) == ((a - 1) % b) + 1
====
