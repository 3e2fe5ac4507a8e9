---- MODULE Functions ----
LOCAL INSTANCE Naturals
LOCAL INSTANCE FiniteSets
LOCAL INSTANCE Apalache

Range(f) == {f[k] : k \in DOMAIN f}
Restrict(f, S) == [k \in S |-> f[k]]
RestrictDomain(f, Test(_)) == [k \in {d \in DOMAIN f : Test(d)} |-> f[k]]
RestrictValues(f, Test(_)) == [k \in {d \in DOMAIN f : Test(f[d])} |-> f[k]]
IsRestriction(narrow, wide) == \A k \in DOMAIN narrow : k \in DOMAIN wide /\ narrow[k] = wide[k]
Pointwise(f, g, Op(_, _)) == [k \in DOMAIN f |-> Op(f[k], g[k])]

\* A member of T that f never yields goes to an arbitrary member of S.
Inverse(f, S, T) ==
  LET image == Range(f) IN [v \in T |-> CHOOSE k \in S : v \notin image \/ f[k] = v]
AntiFunction(f) == [v \in Range(f) |-> CHOOSE k \in DOMAIN f : f[k] = v]

IsInjective(f) == Cardinality(Range(f)) = Cardinality(DOMAIN f)
Injection(S, T) == {f \in [S -> T] : IsInjective(f)}
Surjection(S, T) == {f \in [S -> T] : T \subseteq Range(f)}
Bijection(S, T) == {f \in [S -> T] : IsInjective(f) /\ T \subseteq Range(f)}
ExistsInjection(S, T) == Cardinality(S) <= Cardinality(T)
ExistsSurjection(S, T) == IF T = {} THEN S = {} ELSE Cardinality(S) >= Cardinality(T)
ExistsBijection(S, T) == Cardinality(S) = Cardinality(T)

\* Op(value, accumulator), in the order of the keys.
FoldFunctionOnSet(Op(_, _), base, f, keys) == ApaFoldSet(LAMBDA acc, k : Op(f[k], acc), base, keys)
FoldFunction(Op(_, _), base, f) == FoldFunctionOnSet(Op, base, f, DOMAIN f)
====
