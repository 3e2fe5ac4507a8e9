package dev.bmc.smt.value;

/**
 * A symbolic value: a TLA+ value for each assignment to a circuit's inputs. Immutable, apart from
 * caches. Equal objects mean equal values, but not the other way round.
 */
public sealed interface Sym permits Const, Flag, Num, Choice, Members, Fun, LazySet, Rule {}
