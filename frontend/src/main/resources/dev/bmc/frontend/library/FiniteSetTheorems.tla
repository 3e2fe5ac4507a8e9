---- MODULE FiniteSetTheorems ----
EXTENDS FiniteSets, Functions, WellFoundedInduction

FiniteSubsetsOf(S) == {T \in SUBSET S : IsFiniteSet(T)}
StrictSubsetOrdering(S) == OpToRel(LAMBDA A, B : A # B /\ A \subseteq B, SUBSET S)
====
