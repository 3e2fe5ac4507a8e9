package dev.bmc.smt.interpret;

import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.eval.value.IntValue;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Gate;
import dev.bmc.smt.value.Algebra;
import dev.bmc.smt.value.Const;
import dev.bmc.smt.value.Entries;
import dev.bmc.smt.value.Num;
import dev.bmc.smt.value.Sym;
import dev.bmc.types.Type;
import dev.bmc.types.Typing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code Gen(n)}: any value of the inferred type whose collections have at most n elements. */
final class Generator {
  private static final int MOST_ELEMENTS = 1000;

  private final Algebra a;
  private final Typing typing;
  private final List<String> words;

  /** For each suffix, the spec's strings and one new string for each that has been generated. */
  private final Map<String, List<Sym>> strings = new HashMap<>();

  Generator(Algebra algebra, Typing typing, List<String> words) {
    this.a = algebra;
    this.typing = typing;
    this.words = words;
  }

  Sym generate(Expr.Apply call, Sym bound) {
    if (!(bound instanceof Const constant && constant.value() instanceof IntValue size)
        || !size.fitsLong()
        || size.longValue() > MOST_ELEMENTS) {
      throw new UnsupportedException(
          call.span(), "the argument of Gen must be a constant of at most " + MOST_ELEMENTS);
    }
    return of(typing.ofGen(call), (int) Math.max(0, size.longValue()));
  }

  private Sym of(Type type, int size) {
    if (type.equals(Type.BOOL)) {
      return a.bool(a.path.choose(Gate.BOOL_INPUT));
    } else if (type.equals(Type.INT)) {
      return new Num(a.path.choose(Gate.INT_INPUT));
    } else if (type.equals(Type.STR)) {
      return string("");
    } else if (type instanceof Type.Uninterpreted named) {
      return string("_OF_" + named.name());
    } else if (type instanceof Type.SetOf set) {
      return set(set.element(), size);
    } else if (type instanceof Type.SeqOf sequence) {
      Sym[] elements = new Sym[size];
      for (int i = 0; i < size; i++) {
        elements[i] = of(sequence.element(), size);
      }
      return a.sequences.of(prefix(size), elements);
    } else if (type instanceof Type.Function function) {
      return a.functions.of(
          a.sets.distinct(a.sets.list(set(function.key(), size))),
          key -> of(function.value(), size));
    } else if (type instanceof Type.Tuple tuple) {
      return a.sequences.of(all(tuple.elements(), size));
    } else if (type instanceof Type.RecordOf record) {
      return a.functions.of(names(record.fields().keySet()), all(record.fields().values(), size));
    } else if (type instanceof Type.Variant variant) {
      Sym[] options = all(variant.options().values(), size);
      Sym[] tags = names(variant.options().keySet());
      for (int i = 0; i < options.length; i++) {
        options[i] =
            a.functions.of(names(List.of("tag", "value")), new Sym[] {tags[i], options[i]});
      }
      return oneOf(options);
    }
    throw new UnsupportedException(
        null, "Gen needs a known type, not " + type + "; add a @type annotation");
  }

  private Sym set(Type element, int size) {
    Entries members = new Entries(a);
    for (int guard : prefix(size)) {
      members.addMember(of(element, size), guard);
    }
    return members.set();
  }

  private int[] prefix(int size) {
    int[] guards = new int[size];
    for (int i = 0; i < size; i++) {
      guards[i] = a.circuit.and(i == 0 ? TRUE : guards[i - 1], a.path.choose(Gate.BOOL_INPUT));
    }
    return guards;
  }

  private Sym[] all(Iterable<Type> types, int size) {
    List<Sym> values = new ArrayList<>();
    for (Type type : types) {
      values.add(of(type, size));
    }
    return values.toArray(new Sym[0]);
  }

  private Sym[] names(Iterable<String> texts) {
    List<Sym> names = new ArrayList<>();
    for (String text : texts) {
      names.add(a.constants.string(text));
    }
    return names.toArray(new Sym[0]);
  }

  private Sym string(String suffix) {
    List<Sym> known = strings.get(suffix);
    if (known == null) {
      known = new ArrayList<>();
      for (String word : words) {
        if (suffix.isEmpty() ? !word.contains("_OF_") : word.endsWith(suffix)) {
          known.add(a.constants.string(word));
        }
      }
      strings.put(suffix, known);
    }
    known.add(a.constants.string("fresh" + known.size() + suffix));
    return oneOf(known.toArray(new Sym[0]));
  }

  private Sym oneOf(Sym[] options) {
    return a.merger.select(a.path.chooseOneOf(options.length), options);
  }
}
