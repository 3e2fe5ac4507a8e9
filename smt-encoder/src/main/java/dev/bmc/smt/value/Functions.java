package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.util.function.UnaryOperator;

/** Operations on functions and records. An operand that is no function is an error. */
public final class Functions {
  private final Algebra a;

  Functions(Algebra algebra) {
    this.a = algebra;
  }

  /** {@code [key \in domain |-> body(key)]}. */
  public Sym of(Sym domain, UnaryOperator<Sym> body) {
    Sym set = a.sets.require(domain);
    if (!a.sets.isSmall(set) && !(set instanceof Range range && range.isOpen())) {
      return new Rule(set, body);
    }
    return a.constants.fold(tabulate(a.sets.list(set), body));
  }

  private Fun tabulate(Members listed, UnaryOperator<Sym> body) {
    Members keys = a.expansion.spread(listed, Math.min(16, a.representation.expansion()), false);
    Sym[] values = new Sym[keys.size()];
    for (int i = 0; i < values.length; i++) {
      Sym key = keys.members[i];
      values[i] = a.path.under(keys.guards[i], () -> a.expansion.stored(body.apply(key)));
    }
    return new Fun(keys, values);
  }

  /** A record, or any function with these distinct keys. */
  public Sym of(Sym[] keys, Sym[] values) {
    Entries entries = new Entries(a);
    for (int i = 0; i < keys.length; i++) {
      entries.put(a.expansion.stored(keys[i]), TRUE, a.expansion.stored(values[i]));
    }
    return entries.function();
  }

  boolean isUnlistable(Sym function) {
    return function instanceof Rule rule && !a.sets.isListable(rule.domain);
  }

  Fun table(Sym value) {
    if (value instanceof Fun fun) {
      return fun;
    }
    Sym function = a.merger.structural(a.kinds.require(value, Kind.FUNCTION));
    if (function instanceof Rule rule) {
      return tabulate(a.sets.list(rule.domain), rule.body);
    }
    if (!(function instanceof Choice choice)) {
      return a.constants.function(function);
    }
    Options tables = new Options(a);
    Fun empty = new Fun(Members.empty(), new Sym[0]);
    for (int i = 0; i < choice.size(); i++) {
      Sym option = choice.options[i];
      tables.add(choice.guards[i], a.path.under(choice.guards[i], empty, () -> table(option)));
    }
    return tables.size() == 0 ? empty : a.constants.function(a.merger.joinAlike(tables));
  }

  public Sym domain(Sym value) {
    Sym function = a.kinds.require(value, Kind.FUNCTION);
    if (function instanceof Choice choice) {
      return a.merger.distribute(choice, this::domain);
    }
    return function instanceof Rule rule ? rule.domain : a.constants.fold(table(function).domain);
  }

  /** {@code function[key]}. */
  public Sym at(Sym value, Sym key) {
    if (value instanceof Choice choice) {
      Sym function = key instanceof Const ? choice : a.merger.structural(choice);
      return function instanceof Choice options
          ? a.merger.distribute(options, option -> at(option, key))
          : at(function, key);
    }
    if (value instanceof Rule rule) {
      int inside = a.sets.contains(rule.domain, key);
      a.path.require(inside);
      return a.path.under(inside, () -> applyRule(rule, key));
    }
    if (Kinds.of(value) != Kind.FUNCTION) {
      return a.path.undefined();
    }
    Fun fun = a.constants.function(value);
    if (key instanceof Const constant && fun.domain.isConcrete()) {
      int index = fun.domain.indexOf(constant);
      a.path.require(index < 0 ? FALSE : fun.domain.guards[index]);
      return index < 0 ? Choice.UNDEFINED : fun.values[index];
    }
    a.path.require(a.sets.contains(fun.domain, key));
    return lookup(fun, key).merge();
  }

  /** {@code function[key]}, where the current path puts the key in the domain. */
  Sym within(Sym function, Sym key) {
    return function instanceof Rule rule
        ? applyRule(rule, key)
        : lookup(table(function), key).merge();
  }

  private Sym applyRule(Rule rule, Sym key) {
    // Concrete keys let a recursive definition end, and share its results.
    Options keys = a.expansion.of(key, a.representation.expansion(), false);
    if (keys == null || key instanceof Const) {
      return rule.body.apply(key);
    }
    Options values = new Options(a);
    for (int i = 0; i < keys.size(); i++) {
      Sym option = keys.value(i);
      int reached = a.circuit.and(keys.guard(i), a.sets.contains(rule.domain, option));
      values.add(reached, a.path.under(reached, () -> rule.body.apply(option)));
    }
    return values.merge();
  }

  /** The values that the key can select. */
  Options lookup(Fun fun, Sym key) {
    Options values = new Options(a);
    Members domain = fun.domain;
    Ints earlier = new Ints();
    for (int i = 0; i < domain.size(); i++) {
      if (key instanceof Const constant && i < domain.concrete) {
        int index = domain.indexOf(constant);
        if (index >= 0) {
          values.add(domain.guards[index], fun.values[index]);
          earlier.add(domain.guards[index]);
        }
        i = domain.concrete - 1;
        continue;
      }
      int match = a.equality.equal(key, domain.members[i]);
      if (!domain.isConcrete() || !(key instanceof Choice choice && choice.isConcrete())) {
        match = a.circuit.and(match, domain.guards[i]);
      }
      // Distinct constants exclude each other; a symbolic key has to yield to those before it.
      values.add(
          i < domain.concrete ? match : a.circuit.and(match, not(a.circuit.or(earlier))),
          fun.values[i]);
      if (match != FALSE) {
        earlier.add(match);
      }
    }
    return values;
  }

  /** {@code [function EXCEPT ![key] = update(@)]}. */
  public Sym except(Sym value, Sym key, UnaryOperator<Sym> update) {
    Sym function = a.merger.structural(a.kinds.require(value, Kind.FUNCTION));
    if (function instanceof Choice choice) {
      return a.merger.distribute(choice, option -> except(option, key, update));
    }
    Sym domain = function instanceof Rule rule ? rule.domain : table(function).domain;
    int inside = a.sets.contains(domain, key);
    if (inside == FALSE) {
      return function;
    }
    Sym updated =
        a.path.under(inside, () -> a.expansion.stored(update.apply(within(function, key))));
    if (isUnlistable(function)) {
      return new Rule(
          domain,
          other -> {
            int same = a.equality.equal(other, key);
            return a.merger.ite(
                same, updated, a.path.under(not(same), () -> within(function, other)));
          });
    }
    Fun fun = table(function);
    Sym[] values = fun.values.clone();
    int from = 0;
    if (key instanceof Const constant) {
      int index = fun.domain.indexOf(constant);
      if (index >= 0) {
        values[index] = updated;
      }
      from = fun.domain.concrete;
    }
    for (int i = from; i < values.length; i++) {
      values[i] = a.merger.ite(a.equality.equal(key, fun.domain.members[i]), updated, values[i]);
    }
    return a.constants.fold(new Fun(fun.domain, values));
  }

  /** {@code left @@ right}. */
  public Sym override(Sym left, Sym right) {
    Fun first = table(left);
    Fun second = table(right);
    boolean concrete = first.domain.isConcrete() && second.domain.isConcrete();
    Entries entries = new Entries(a);
    for (int i = 0; i < first.values.length; i++) {
      entries.put(first.domain.members[i], first.domain.guards[i], first.values[i]);
    }
    for (int i = 0; i < second.values.length; i++) {
      Sym key = second.domain.members[i];
      int hidden = concrete ? FALSE : a.sets.contains(first.domain, key);
      entries.put(key, a.circuit.and(second.domain.guards[i], not(hidden)), second.values[i]);
    }
    return entries.function();
  }
}
