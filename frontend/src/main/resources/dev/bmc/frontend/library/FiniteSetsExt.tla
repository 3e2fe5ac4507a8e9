---- MODULE FiniteSetsExt ----
EXTENDS Folds, Functions
LOCAL INSTANCE Naturals
LOCAL INSTANCE FiniteSets
LOCAL INSTANCE Apalache

\* Op(element, accumulator), in the order of values.
FoldSet(Op(_, _), base, S) == ApaFoldSet(LAMBDA acc, x : Op(x, acc), base, S)
ReduceSet(Op(_, _), S, base) == FoldSet(Op, base, S)
MapThenSumSet(F(_), S) == ApaFoldSet(LAMBDA sum, x : sum + F(x), 0, S)
SumSet(S) == ApaFoldSet(LAMBDA sum, x : sum + x, 0, S)
ProductSet(S) == ApaFoldSet(LAMBDA product, x : product * x, 1, S)

\* Undefined for the empty set.
Min(S) == CHOOSE x \in S : \A y \in S : y >= x
Max(S) == ApaFoldSet(LAMBDA best, x : IF x > best THEN x ELSE best, CHOOSE x \in S : TRUE, S)

FlattenSet(S) == UNION S
SymDiff(A, B) == (A \cup B) \ (A \cap B)
Quantify(S, Test(_)) == Cardinality({x \in S : Test(x)})
ChooseUnique(S, Test(_)) == CHOOSE x \in S : {y \in S : Test(y)} = {x}

\* Grown one element at a time, so that SUBSET S is never built.
kSubset(k, S) ==
  LET Grow(sets, i) == UNION {{T \cup {x} : x \in S \ T} : T \in sets}
      n == Cardinality(S)
  IN IF k < 0 \/ k > n THEN {}
     ELSE IF 2 * k <= n THEN Repeat(Grow, k, {{}})
     ELSE {S \ T : T \in Repeat(Grow, n - k, {{}})}

\* The sets that come from taking one element of each member of Sets.
Choices(Sets) == ApaFoldSet(LAMBDA acc, S : {T \cup {x} : T \in acc, x \in S}, {{}}, Sets)
====
