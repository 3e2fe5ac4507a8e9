package dev.bmc.smt.value;

import static dev.bmc.smt.circuit.Circuit.FALSE;
import static dev.bmc.smt.circuit.Circuit.TRUE;

import dev.bmc.smt.Representation;
import dev.bmc.smt.circuit.Arithmetic;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.circuit.Ints;
import dev.bmc.smt.circuit.Quantifiers;
import dev.bmc.smt.z3.Solver;
import java.util.function.IntSupplier;

/** The operations on the symbolic values of one circuit, grouped by the kind of value. */
public final class Algebra {
  public final Representation representation;
  public final Circuit circuit;
  public final Arithmetic arithmetic;
  public final Quantifiers quantifiers;
  public final Path path;
  public final Constants constants;
  public final Narrowing narrowing;
  public final Kinds kinds = new Kinds(this);
  public final Merger merger = new Merger(this);
  public final Equality equality = new Equality(this);
  public final Expansion expansion = new Expansion(this);
  public final Integers integers = new Integers(this);
  public final Sets sets = new Sets(this);
  public final Order order = new Order(this);
  public final Functions functions = new Functions(this);
  public final Sequences sequences = new Sequences(this);

  public Algebra(
      Representation representation, Arithmetic arithmetic, Solver solver, Constants constants) {
    this.representation = representation;
    this.circuit = arithmetic.circuit();
    this.arithmetic = arithmetic;
    this.quantifiers = new Quantifiers(arithmetic);
    this.path = new Path(circuit, solver);
    this.constants = constants;
    this.narrowing = new Narrowing(this);
  }

  public Sym bool(int literal) {
    return literal == TRUE || literal == FALSE
        ? constants.bool(literal == TRUE)
        : new Flag(literal);
  }

  /** The literal of a value that has to be a Boolean. */
  public int truth(Sym value) {
    if (value instanceof Flag flag) {
      return flag.literal();
    }
    if (value instanceof Const constant && constant.kind == Const.Kind.BOOLEAN) {
      return Circuit.of(constant.equals(constants.bool(true)));
    }
    Sym part = kinds.require(value, Const.Kind.BOOLEAN);
    if (part instanceof Choice choice) {
      Ints ways = new Ints();
      for (int i = 0; i < choice.size(); i++) {
        ways.add(circuit.and(choice.guards[i], truth(choice.options[i])));
      }
      return circuit.or(ways);
    }
    return truth(part);
  }

  /** Whether some outcome of the choices that the body makes lets it be true. */
  public int exists(IntSupplier body) {
    int first = path.choices().size();
    int literal = body.getAsInt();
    int[] inputs = path.choices().from(first);
    path.choices().truncate(first);
    return quantifiers.exists(inputs, literal);
  }
}
