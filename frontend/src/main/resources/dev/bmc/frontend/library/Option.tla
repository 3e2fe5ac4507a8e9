---- MODULE Option ----
EXTENDS Apalache, Variants

\* @typeAlias: option = Some(a) | None(UNIT);
Some(x) == Variant("Some", x)
None == Variant("None", UNIT)
IsSome(o) == VariantTag(o) = "Some"
IsNone(o) == VariantTag(o) = "None"
LOCAL Content(o) == VariantGetUnsafe("Some", o)

OptionCase(o, IfSome(_), IfNone(_)) == IF IsNone(o) THEN IfNone(UNIT) ELSE IfSome(Content(o))
OptionMap(F(_), o) == IF IsNone(o) THEN None ELSE Some(F(Content(o)))
OptionFlatMap(F(_), o) == IF IsNone(o) THEN None ELSE F(Content(o))
OptionGetOrElse(o, default) == VariantGetOrElse("Some", o, default)
OptionToSeq(o) == IF IsNone(o) THEN <<>> ELSE <<Content(o)>>
OptionToSet(o) == VariantFilter("Some", {o})
OptionGuess(S) == IF S = {} THEN None ELSE Some(CHOOSE x \in S : TRUE)
OptionFunApp(f, o) == IF IsNone(o) THEN None ELSE Some(f[Content(o)])
OptionPartialFun(f, undefined) ==
  [k \in undefined \cup DOMAIN f |-> IF k \notin undefined THEN Some(f[k]) ELSE None]
====
