---- MODULE Variants ----
\* A variant is a record of a tag and a value.
UNIT == "U_OF_UNIT"
Variant(tag, value) == [tag |-> tag, value |-> value]
VariantTag(variant) == variant.tag
VariantFilter(tag, S) == {v.value : v \in {w \in S : w.tag = tag}}
VariantGetOrElse(tag, variant, default) == IF variant.tag = tag THEN variant.value ELSE default

\* Whatever the variant holds, even under another tag.
VariantGetUnsafe(tag, variant) == variant.value
====
