package dev.bmc.explicit.symmetry;

import dev.bmc.eval.Evaluator;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.ModelValue;
import dev.bmc.eval.value.SetValue;
import dev.bmc.eval.value.Value;
import dev.bmc.frontend.ir.Builtin;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The permutations that a {@code SYMMETRY} set generates. Each maps numbers of points. */
public final class Group {
  private static final int MAX_LISTED = 100_000;

  final FiniteSet points;

  /** For each point, the least one that it can be swapped with; all 0 if the group is listed. */
  final int[] orbits;

  /** Null if the group holds every permutation within the orbits. */
  final @Nullable List<int[]> elements;

  private Group(FiniteSet points, int[] orbits, @Nullable List<int[]> elements) {
    this.points = points;
    this.orbits = orbits;
    this.elements = elements;
  }

  public static Group of(Expr symmetry, Evaluator evaluator) {
    List<FunctionValue> functions = new ArrayList<>();
    addGenerators(symmetry, evaluator, functions);
    return generatedBy(functions, symmetry.span());
  }

  /** Swaps stand for {@code Permutations(S)}, which is too large to list for a large S. */
  private static void addGenerators(Expr expr, Evaluator evaluator, List<FunctionValue> functions) {
    if (expr instanceof Expr.Call call
        && call.arguments().isEmpty()
        && !call.definition().recursive()) {
      addGenerators(call.definition().body(), evaluator, functions);
    } else if (expr instanceof Expr.Apply union && union.operator() == Builtin.UNION) {
      for (Expr operand : union.arguments()) {
        addGenerators(operand, evaluator, functions);
      }
    } else if (expr instanceof Expr.Apply all
        && all.operator() == Builtin.PERMUTATIONS
        && evaluator.evaluate(all.arguments().get(0)) instanceof FiniteSet points) {
      List<Value> swaps = new ArrayList<>();
      for (int i = 1; i < points.size(); i++) {
        swaps.add(
            FunctionValue.of(Map.of(points.get(0), points.get(i), points.get(i), points.get(0))));
      }
      functions.addAll(checked(FiniteSet.of(swaps), expr.span()));
    } else {
      functions.addAll(checked(evaluator.evaluate(expr), expr.span()));
    }
  }

  private static Group generatedBy(List<FunctionValue> functions, Span span) {
    FiniteSet points = FiniteSet.EMPTY;
    for (FunctionValue function : functions) {
      points = points.union(function.domain());
    }
    List<int[]> generators = new ArrayList<>();
    for (FunctionValue function : functions) {
      int[] generator = identity(points.size());
      for (int i = 0; i < function.size(); i++) {
        generator[points.indexOf(function.domain().get(i))] = points.indexOf(function.get(i));
      }
      generators.add(generator);
    }
    int[] orbits = joinedBySwaps(generators, points.size());
    for (int[] generator : generators) {
      for (int point = 0; point < generator.length; point++) {
        if (orbits[generator[point]] != orbits[point]) {
          return new Group(points, new int[points.size()], closure(generators, span));
        }
      }
    }
    return new Group(points, orbits, null);
  }

  static int[] identity(int size) {
    int[] identity = new int[size];
    for (int i = 0; i < size; i++) {
      identity[i] = i;
    }
    return identity;
  }

  private static List<FunctionValue> checked(Value permutations, Span span) {
    if (!(permutations instanceof SetValue set)) {
      throw malformed(span, "is " + permutations.brief());
    }
    List<FunctionValue> functions = new ArrayList<>();
    for (Value member : set.expand()) {
      if (!(member instanceof FunctionValue function) || !permutesModelValues(function)) {
        throw malformed(span, "holds " + member.brief());
      }
      functions.add(function);
    }
    return functions;
  }

  private static boolean permutesModelValues(FunctionValue function) {
    for (Value point : function.domain()) {
      if (!(point instanceof ModelValue)) {
        return false;
      }
    }
    return FiniteSet.of(function.values()).is(function.domain());
  }

  private static InputException malformed(Span span, String fact) {
    return new InputException(
        InputException.Kind.CONFIG,
        span,
        "SYMMETRY needs a set of permutations of model values, but this " + fact);
  }

  /** Swaps that connect some points generate every permutation of those points. */
  private static int[] joinedBySwaps(List<int[]> generators, int size) {
    int[] orbits = identity(size);
    for (int[] generator : generators) {
      int moved = 0;
      int last = 0;
      for (int point = 0; point < size; point++) {
        if (generator[point] != point) {
          moved++;
          last = point;
        }
      }
      if (moved == 2) {
        int kept = Math.min(orbits[last], orbits[generator[last]]);
        int dropped = Math.max(orbits[last], orbits[generator[last]]);
        for (int point = 0; point < size; point++) {
          orbits[point] = orbits[point] == dropped ? kept : orbits[point];
        }
      }
    }
    return orbits;
  }

  private static List<int[]> closure(List<int[]> generators, Span span) {
    List<int[]> elements = new ArrayList<>(List.of(identity(generators.get(0).length)));
    Set<IntBuffer> known = new HashSet<>(List.of(IntBuffer.wrap(elements.get(0))));
    for (int i = 0; i < elements.size(); i++) {
      int[] element = elements.get(i);
      for (int[] generator : generators) {
        int[] product = new int[element.length];
        Arrays.setAll(product, point -> generator[element[point]]);
        if (known.add(IntBuffer.wrap(product))) {
          elements.add(product);
        }
      }
      if (elements.size() > MAX_LISTED) {
        throw new UnsupportedException(
            span,
            "this symmetry has over "
                + MAX_LISTED
                + " permutations and is no union of Permutations sets");
      }
    }
    return elements;
  }
}
