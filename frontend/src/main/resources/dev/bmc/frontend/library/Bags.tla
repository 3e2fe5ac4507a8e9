---- MODULE Bags ----
\* A bag is a function from its elements to their positive counts.
EXTENDS TLC
LOCAL INSTANCE Naturals
LOCAL INSTANCE Apalache

EmptyBag == [e \in {} |-> 1]
IsABag(B) == \A e \in DOMAIN B : B[e] \in Nat /\ B[e] > 0
BagToSet(B) == DOMAIN B
SetToBag(S) == [e \in S |-> 1]
BagIn(e, B) == e \in DOMAIN B
CopiesIn(e, B) == IF e \in DOMAIN B THEN B[e] ELSE 0
BagCardinality(B) == ApaFoldSet(LAMBDA n, e : n + B[e], 0, DOMAIN B)

A (+) B == [e \in DOMAIN A \cup DOMAIN B |-> CopiesIn(e, A) + CopiesIn(e, B)]
A (-) B == [e \in {d \in DOMAIN A : A[d] > CopiesIn(d, B)} |-> A[e] - CopiesIn(e, B)]
A \sqsubseteq B == \A e \in DOMAIN A : A[e] <= CopiesIn(e, B)
BagUnion(S) == ApaFoldSet(LAMBDA sum, B : sum (+) B, EmptyBag, S)
BagOfAll(F(_), B) == ApaFoldSet(LAMBDA sum, e : sum (+) (F(e) :> B[e]), EmptyBag, DOMAIN B)
SubBag(B) ==
  LET With(bags, e) == bags \cup {(e :> n) @@ A : A \in bags, n \in 1..B[e]}
  IN ApaFoldSet(With, {EmptyBag}, DOMAIN B)
====
