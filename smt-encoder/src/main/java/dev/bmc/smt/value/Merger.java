package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;
import static dev.bmc.smt.circuit.Circuit.not;

import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.value.Const.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Joins the values of exclusive cases into one value. */
public final class Merger {
  private static final int MOST_RECORD_SHAPES = 12;

  private final Algebra a;

  Merger(Algebra algebra) {
    this.a = algebra;
  }

  /**
   * Distinct values under selectors of which every assignment makes exactly one true. So a merged
   * value always equals one of them, and keeps their invariants. The first is the most common.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Cases(int[] selectors, Sym[] values) {}

  public Sym ite(int condition, Sym then, Sym otherwise) {
    if (condition == TRUE || condition == FALSE) {
      return condition == TRUE ? then : otherwise;
    }
    return select(new int[] {not(condition), condition}, new Sym[] {otherwise, then});
  }

  /** The value whose selector is true. No assignment makes two selectors true. */
  public Sym select(int[] selectors, Sym[] values) {
    Sym usual = mostCommon(values);
    int same = 0;
    while (same < values.length && values[same].equals(usual)) {
      same++;
    }
    if (same == values.length) {
      return usual;
    }
    Cases cases = cases(selectors, values);
    return cases.values.length == 1 ? cases.values[0] : join(cases, false);
  }

  /** Applies an operation to each option, where that option is the value. */
  Sym distribute(Choice choice, UnaryOperator<Sym> operation) {
    Options results = new Options(a);
    boolean constants = true;
    for (int i = 0; i < choice.size(); i++) {
      Sym option = choice.options[i];
      Sym result = a.path.under(choice.guards[i], () -> operation.apply(option));
      constants &= result instanceof Const constant && constant.kind == Kind.WORD;
      results.add(choice.guards[i], result);
    }
    return constants ? results.toChoice() : results.merge();
  }

  /** The same value, with no concrete set or function among several options. */
  Sym structural(Sym value) {
    if (!(value instanceof Choice choice) || choice.concrete == 0) {
      return value;
    }
    if (choice.structural == null) {
      choice.structural = join(new Cases(new int[] {TRUE}, new Sym[] {choice}), true);
    }
    return choice.structural;
  }

  private static Sym mostCommon(Sym[] values) {
    Sym candidate = Choice.UNDEFINED;
    int lead = 0;
    for (Sym value : values) {
      if (!value.equals(Choice.UNDEFINED)) {
        candidate = lead == 0 ? value : candidate;
        lead += value.equals(candidate) ? 1 : -1;
      }
    }
    return candidate;
  }

  private Cases cases(int[] selectors, Sym[] values) {
    Sym usual = mostCommon(values);
    Map<Sym, Ints> others = new LinkedHashMap<>();
    Ints unusual = new Ints();
    for (int i = 0; i < values.length; i++) {
      if (selectors[i] != FALSE
          && !values[i].equals(usual)
          && !values[i].equals(Choice.UNDEFINED)) {
        others.computeIfAbsent(values[i], v -> new Ints()).add(selectors[i]);
        unusual.add(selectors[i]);
      }
    }
    int[] chosen = new int[others.size() + 1];
    Sym[] distinct = new Sym[chosen.length];
    chosen[0] = not(a.circuit.or(unusual));
    distinct[0] = usual;
    int count = 1;
    for (Map.Entry<Sym, Ints> other : others.entrySet()) {
      chosen[count] = a.circuit.or(other.getValue());
      distinct[count] = other.getKey();
      if (chosen[count++] == TRUE) {
        return new Cases(new int[] {TRUE}, new Sym[] {other.getKey()});
      }
    }
    return new Cases(chosen, distinct);
  }

  private Sym join(Cases cases, boolean structural) {
    Map<Sym, int[]> guardsOf = new LinkedHashMap<>();
    for (int i = 0; i < cases.values.length; i++) {
      Sym value = cases.values[i];
      Choice choice =
          value instanceof Choice c ? c : new Choice(new Sym[] {value}, new int[] {TRUE});
      for (int j = 0; j < choice.size(); j++) {
        int[] guards = guardsOf.get(choice.options[j]);
        if (guards == null) {
          guards = new int[cases.values.length];
          guardsOf.put(choice.options[j], guards);
        }
        guards[i] = choice.guards[j];
      }
    }
    Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    Set<Kind> merged = EnumSet.of(Kind.BOOLEAN);
    for (Sym option : guardsOf.keySet()) {
      Kind kind = Kinds.of(option);
      int count = counts.merge(kind, 1, Integer::sum);
      if (!(option instanceof Const constant)
          || (constant.isCompound() && (structural || count > a.representation.compounds()))
          || (kind == Kind.INTEGER && count > a.representation.integers())) {
        merged.add(kind);
      }
    }
    Options result = new Options(a);
    Map<Object, Options> alike = new LinkedHashMap<>();
    for (Map.Entry<Sym, int[]> entry : guardsOf.entrySet()) {
      Sym option = entry.getKey();
      int guard =
          cases.values.length == 1
              ? entry.getValue()[0]
              : a.circuit.select(cases.selectors, entry.getValue());
      if (merged.contains(Kinds.of(option))) {
        alike.computeIfAbsent(shapeOf(option), shape -> new Options(a)).add(guard, option);
      } else {
        result.add(guard, option);
      }
    }
    poolRecords(alike);
    for (Options group : alike.values()) {
      if (group.size() > 0) {
        boolean only = alike.size() == 1 && result.size() == 0;
        result.add(only ? TRUE : group.any(), joinAlike(group));
      }
    }
    return result.toChoice();
  }

  /** Values of one shape are merged part by part; records with other fields or tags stay apart. */
  Object shapeOf(Sym option) {
    if (option instanceof LazySet || option instanceof Rule) {
      return option;
    }
    Kind kind = Kinds.of(option);
    if (kind != Kind.FUNCTION) {
      return kind;
    }
    Fun fun = a.constants.function(option);
    if (!fun.domain.isFixed()
        || fun.domain.size() == 0
        || !Constants.isString((Const) fun.domain.members[0])) {
      return kind;
    }
    List<Sym> shape = new ArrayList<>(Arrays.asList(fun.domain.members));
    int tag = fun.domain.indexOf(a.constants.string("tag"));
    if (tag >= 0 && fun.values[tag] instanceof Const) {
      shape.add(fun.values[tag]);
    }
    return shape;
  }

  /** A function over strings whose domain varies is no record, and would have too many shapes. */
  private void poolRecords(Map<Object, Options> alike) {
    Options general = alike.get(Kind.FUNCTION);
    boolean varying = false;
    for (int i = 0; general != null && i < general.size(); i++) {
      Members domain = a.constants.function(general.value(i)).domain;
      varying |= !domain.prefix && !domain.isFixed();
    }
    if (!varying && alike.size() <= MOST_RECORD_SHAPES) {
      return;
    }
    for (Object shape : new ArrayList<>(alike.keySet())) {
      Options group = alike.get(shape);
      if (shape instanceof List<?> && group != null) {
        alike.remove(shape);
        Options pool = alike.computeIfAbsent(Kind.FUNCTION, kind -> new Options(a));
        for (int i = 0; i < group.size(); i++) {
          pool.add(group.guard(i), group.value(i));
        }
      }
    }
  }

  /** Options of one kind, none of them lazy, as one value that is not a choice. */
  Sym joinAlike(Options group) {
    if (group.size() == 1) {
      return group.value(0);
    }
    int[] exhaustive = new int[group.size()];
    Sym[] ordered = new Sym[group.size()];
    for (int i = 0; i < ordered.length; i++) {
      exhaustive[i] = i == 0 ? FALSE : group.guard(i);
      ordered[i] = group.value(i);
    }
    exhaustive[0] = not(a.circuit.any(exhaustive));
    Cases cases = new Cases(exhaustive, ordered);
    return switch (Kinds.of(ordered[0])) {
      case BOOLEAN -> joinBooleans(cases);
      case INTEGER -> joinIntegers(cases);
      default -> new TableMerge(a, cases).result();
    };
  }

  private Sym joinBooleans(Cases cases) {
    int[] literals = new int[cases.values.length];
    for (int i = 0; i < literals.length; i++) {
      literals[i] = a.truth(cases.values[i]);
    }
    return a.bool(a.circuit.select(cases.selectors, literals));
  }

  private Sym joinIntegers(Cases cases) {
    int term = a.integers.term(cases.values[0]);
    for (int i = 1; i < cases.values.length; i++) {
      term = a.arithmetic.ite(cases.selectors[i], a.integers.term(cases.values[i]), term);
    }
    return a.integers.of(term);
  }
}
