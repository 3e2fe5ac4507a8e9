package dev.bmc.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Draws expressions from the {@link Grammar}, favouring those that read the names in scope. */
final class Expressions {
  /** A variable, a bound name, or any other ready-made expression. */
  record Name(String text, String sort) {}

  private static final Grammar GRAMMAR = Grammar.INSTANCE;

  private final SplittableRandom random;
  private final boolean partial;
  private final boolean mixing;
  private int names;

  Expressions(SplittableRandom random, boolean partial, boolean mixing) {
    this.random = random;
    this.partial = partial;
    this.mixing = mixing;
  }

  /** Draws from the same source, but nothing that may be undefined. */
  Expressions total() {
    Expressions total = new Expressions(random, false, mixing);
    total.names = names;
    return total;
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  Name fresh(String sort) {
    return new Name("x" + ++names, sort);
  }

  static List<Name> with(List<Name> scope, Name name) {
    List<Name> wider = new ArrayList<>(scope);
    wider.add(name);
    return wider;
  }

  Term of(String sort, int depth, List<Name> scope) {
    List<Name> own = scope.stream().filter(name -> name.sort().equals(sort)).toList();
    List<String> literals = GRAMMAR.literals.get(sort);
    List<Object> parts;
    if (depth > 0 && chance(10)) {
      parts = expand(anySort(sort), depth, scope).parts();
    } else if (depth > 0 && chance(own.isEmpty() ? 90 : 75)) {
      parts = expand(rule(sort, scope), depth, scope).parts();
    } else if (!own.isEmpty() && chance(80)) {
      parts = List.of((chance(50) ? own.get(own.size() - 1) : oneOf(own)).text());
    } else if (depth == 0 && !scope.isEmpty() && chance(40)) {
      parts = expand(rule(sort, scope), 0, scope).parts();
    } else {
      parts = List.of(oneOf(literals));
    }
    return new Term(sort, literals.get(0), parts);
  }

  /** Like {@link #of}, but never a bare name or literal. */
  Term compound(String sort, int depth, List<Name> scope) {
    String simplest = GRAMMAR.literals.get(sort).get(0);
    return new Term(sort, simplest, expand(rule(sort, scope), depth, scope).parts());
  }

  /** Built from the names in scope, in a shape that depends on them too. */
  Term varying(String sort, List<Name> scope) {
    List<String> shapes = GRAMMAR.shapes.get(sort);
    String shape = oneOf(shapes);
    String template =
        switch (between(0, 3)) {
          case 0 -> "(IF i < j THEN %s ELSE %s)".formatted(shape, oneOf(shapes));
          case 1 ->
              "(IF i = 1 THEN %s ELSE %s)".formatted(oneOf(GRAMMAR.literals.get(sort)), shape);
          default -> shape;
        };
    return new Term(sort, GRAMMAR.literals.get(sort).get(0), expand(template, 1, scope).parts());
  }

  /** A finite set of values of the sort. */
  Term setOf(String sort, int depth, List<Name> scope) {
    String pair = "{`" + sort + "`, `" + sort + "`}";
    List<String> sets = GRAMMAR.sets.get(sort);
    return expand(sets == null || chance(20) ? pair : oneOf(sets), depth, scope)
        .or("{" + GRAMMAR.literals.get(sort).get(0) + "}");
  }

  /** The value, forced into a finite range. */
  static Term bounded(String sort, Object value) {
    String[] around = GRAMMAR.bounds.get(sort).split("\\$e", -1);
    return Term.of(around[0], value, around[1]);
  }

  private String anySort(String sort) {
    String bound = oneOf(List.copyOf(GRAMMAR.literals.keySet()));
    return chance(70)
        ? "(IF `Bool` THEN `%s` ELSE `%s`)".formatted(sort, sort)
        : "(LET $a == `%s` IN `%s a:%s`)".formatted(bound, sort, bound);
  }

  private String rule(String sort, List<Name> scope) {
    List<String> holes = scope.stream().map(name -> "`" + name.sort() + "`").distinct().toList();
    Grammar.Rule chosen = null;
    int total = 0;
    for (Grammar.Rule rule : GRAMMAR.rules.get(sort)) {
      if ((partial || !rule.partial()) && (mixing || !rule.mixing())) {
        boolean readsScope = holes.stream().anyMatch(rule.template()::contains);
        int weight = rule.weight() * (readsScope ? 8 : 1);
        total += weight;
        chosen = random.nextInt(total) < weight ? rule : chosen;
      }
    }
    // Most would fail at once, and hide all that lies deeper.
    return chosen.partial() && chance(85)
        ? "(IF phase < %d THEN `%s` ELSE %s)".formatted(between(1, 3), sort, chosen.template())
        : chosen.template();
  }

  Term expand(String template, int depth, List<Name> scope) {
    String suffix = "_" + ++names;
    List<Object> parts = new ArrayList<>();
    String[] pieces = template.split("`", -1);
    for (int i = 0; i < pieces.length; i++) {
      if (i % 2 == 0) {
        parts.add(pieces[i].replaceAll("\\$(\\w)", "$1" + suffix));
        continue;
      }
      String[] words = pieces[i].split(" ", -1);
      List<Name> inner = scope;
      for (int w = 1; w < words.length; w++) {
        inner = with(inner, new Name(words[w].charAt(0) + suffix, words[w].substring(2)));
      }
      parts.add(of(words[0], depth - 1, inner));
    }
    return Term.of(parts.toArray());
  }
}
