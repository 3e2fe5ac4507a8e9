---- MODULE BagsExt ----
LOCAL INSTANCE Bags
LOCAL INSTANCE Naturals
LOCAL INSTANCE Apalache

BagAdd(B, x) == B (+) SetToBag({x})
BagRemove(B, x) == B (-) SetToBag({x})
BagRemoveAll(B, x) == [e \in {d \in DOMAIN B : d # x} |-> B[e]]

\* Op(element, accumulator), once for each copy.
FoldBag(Op(_, _), base, B) ==
  LET Copies(start, e) == Repeat(LAMBDA acc, i : Op(e, acc), B[e], start)
  IN ApaFoldSet(Copies, base, DOMAIN B)
SumBag(B) == ApaFoldSet(LAMBDA sum, e : sum + e * B[e], 0, DOMAIN B)
ProductBag(B) == ApaFoldSet(LAMBDA product, e : product * e ^ B[e], 1, DOMAIN B)
====
