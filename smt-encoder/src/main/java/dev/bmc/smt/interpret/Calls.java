package dev.bmc.smt.interpret;

import static java.util.Objects.requireNonNull;

import dev.bmc.eval.value.Limits;
import dev.bmc.frontend.ir.Definition;
import dev.bmc.frontend.ir.Expr;
import dev.bmc.frontend.ir.Local;
import dev.bmc.frontend.ir.Uses;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import dev.bmc.smt.circuit.Circuit;
import dev.bmc.smt.value.Choice;
import dev.bmc.smt.value.Path;
import dev.bmc.smt.value.Sym;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds names, and remembers what expressions evaluate to. */
final class Calls {
  /** Recursion under this many symbolic conditions asks the solver whether it can go on. */
  private static final int UNCHECKED_NESTING = 3;

  private static final int MOST_NESTING = 300;
  private static final int MOST_REMEMBERED = 300_000;

  private final Interpreter interpreter;
  private final Path path;
  private final Reads reads;
  private final Map<Key, Memo> remembered = new HashMap<>();
  private int recursionDepth;
  private int nestingAtEntry;

  Calls(Interpreter interpreter, Path path, Reads reads) {
    this.interpreter = interpreter;
    this.path = path;
    this.reads = reads;
  }

  /** An expression with the names that it sees. */
  record Body(Expr expr, Env env, boolean recursive) {}

  /** An expression, by identity, and the values of all that it reads. */
  private record Key(Expr expr, List<@Nullable Sym> inputs) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(Object other) {
      return other instanceof Key key && key.expr == expr && key.inputs.equals(inputs);
    }

    @Override
    public int hashCode() {
      return 31 * System.identityHashCode(expr) + inputs.hashCode();
    }
  }

  /** What a call, a parameter or a {@code LET} stands for; null for any other expression. */
  @Nullable Body unfold(Expr expr, Env env) {
    if (expr instanceof Expr.Call call) {
      Definition definition = call.definition();
      if (env.find(definition) instanceof Closure closure) {
        return enter(closure, call.arguments(), env);
      }

      Env inner = bind(outerNames(definition, env), definition.parameters(), call.arguments(), env);
      return new Body(definition.body(), inner, definition.recursive());
    } else if (expr instanceof Expr.LocalRef ref) {
      return env.find(ref.local()) instanceof Closure closure
          ? enter(closure, ref.arguments(), env)
          : null;
    }
    return expr instanceof Expr.Let let ? new Body(let.body(), define(let, env), false) : null;
  }

  /** A definition of a parameterised or local instance sees its caller's names. */
  private Env outerNames(Definition definition, Env env) {
    return definition.parameters().containsAll(reads.uses(definition.body()).locals())
        ? Env.EMPTY
        : env;
  }

  private Body enter(Closure closure, List<Expr> arguments, Env caller) {
    return new Body(
        closure.body, bind(closure.env, closure.parameters, arguments, caller), closure.recursive);
  }

  private Env bind(Env callee, List<Local> parameters, List<Expr> arguments, Env caller) {
    Env env = callee;
    for (int i = 0; i < parameters.size(); i++) {
      env = env.with(parameters.get(i), argument(arguments.get(i), caller));
    }
    return env;
  }

  private Object argument(Expr expr, Env env) {
    if (expr instanceof Expr.LocalRef ref && ref.arguments().isEmpty()) {
      return requireNonNull(env.find(ref.local()));
    }
    if (expr instanceof Expr.Lambda lambda) {
      return new Closure(lambda.parameters(), lambda.body(), false, env);
    }
    Sym literal = interpreter.literal(expr);
    return literal != null ? literal : new Closure(List.of(), expr, false, env);
  }

  private static Env define(Expr.Let let, Env outer) {
    Env env = outer;
    List<Closure> closures = new ArrayList<>();
    for (Definition definition : let.definitions()) {
      Closure closure =
          new Closure(definition.parameters(), definition.body(), definition.recursive(), outer);
      closures.add(closure);
      env = env.with(definition, closure);
    }
    for (Closure closure : closures) {
      closure.env = env;
    }
    return env;
  }

  /** The value of a call, a parameter or a {@code LET}. */
  Sym evaluate(Expr expr, Scope scope) {
    Object meaning =
        expr instanceof Expr.Call call
            ? scope.env().find(call.definition())
            : expr instanceof Expr.LocalRef ref ? scope.env().find(ref.local()) : null;
    if (meaning instanceof Sym value) {
      return value;
    }
    if (meaning instanceof Closure closure && closure.parameters.isEmpty()) {
      return force(closure, scope.frame());
    }
    if (expr instanceof Expr.Call call) {
      Expr key = call.arguments().isEmpty() ? call.definition().body() : call;
      return remembering(key, scope, () -> run(requireNonNull(unfold(expr, scope.env())), scope));
    }
    return run(requireNonNull(unfold(expr, scope.env())), scope);
  }

  private Sym run(Body body, Scope scope) {
    Scope inner = scope.in(body.env);
    if (!body.recursive) {
      return interpreter.evaluate(body.expr, inner);
    }
    return interpreter.isFunction(body.expr)
        ? interpreter.binders.recursiveFunction((Expr.Binder) body.expr, inner.neutral())
        : recursing(
            body.expr.span(), Choice.UNDEFINED, () -> interpreter.evaluate(body.expr, inner));
  }

  private Sym force(Closure closure, Frame frame) {
    Memo memo = memoOf(closure, frame);
    if (memo == null) {
      Scope scope = new Scope(closure.env, frame, Wanted.EITHER);
      memo =
          Memo.of(path, () -> run(new Body(closure.body, closure.env, closure.recursive), scope));
      closure.memo = memo;
      closure.memoFrame = frame;
    }
    return memo.use(path);
  }

  private @Nullable Memo memoOf(Closure closure, Frame frame) {
    Frame then = closure.memoFrame;
    if (closure.memo == null || then == null || !closure.memo.holdsOn(path)) {
      return null;
    }
    if (then.equals(frame)) {
      return closure.memo;
    }
    int read = reads.of(closure);
    boolean sameState = then.current == frame.current;
    return read == 0 || (sameState && (read & Reads.PRIMED) == 0) ? closure.memo : null;
  }

  /** Evaluates once for all places where the expression reads the same values. */
  Sym remembering(Expr expr, Scope scope, Supplier<Sym> code) {
    Key key = keyOf(expr, scope);
    if (key == null) {
      return code.get();
    }
    Memo memo = remembered.get(key);
    if (memo == null) {
      memo = Memo.of(path, code);
      if (remembered.size() == MOST_REMEMBERED) {
        remembered.clear();
      }
      if (memo.conditions().length == 0) {
        remembered.put(key, memo);
      }
    }
    return memo.use(path);
  }

  private @Nullable Key keyOf(Expr expr, Scope scope) {
    Uses uses = reads.uses(expr);
    if (uses.impure() || !uses.primedLocals().isEmpty()) {
      return null;
    }
    List<@Nullable Sym> inputs = new ArrayList<>(4);
    for (Local local : uses.locals()) {
      Object meaning = scope.env().find(local);
      if (meaning instanceof Closure closure) {
        Memo memo = (reads.of(closure) & Reads.PRIMED) == 0 ? memoOf(closure, scope.frame()) : null;
        if (memo == null || memo.failure() != Circuit.FALSE || memo.conditions().length > 0) {
          return null;
        }
        meaning = memo.value();
      }
      inputs.add((Sym) meaning);
    }
    addValues(uses.variables(), scope.frame().current, inputs);
    addValues(uses.primedVariables(), scope.frame().next, inputs);
    return new Key(expr, inputs);
  }

  private static void addValues(BitSet read, @Nullable Sym[] values, List<@Nullable Sym> into) {
    for (int i = read.nextSetBit(0); i >= 0; i = read.nextSetBit(i + 1)) {
      into.add(values[i]);
    }
  }

  /** One level of recursion; it ends where the path cannot be taken. */
  <T> T recursing(Span span, T unreached, Supplier<T> code) {
    if (recursionDepth == 0) {
      nestingAtEntry = path.nesting();
    }
    int nesting = path.nesting() - nestingAtEntry;
    if (nesting >= UNCHECKED_NESTING && path.unreachable()) {
      return unreached;
    }
    if (nesting > MOST_NESTING || recursionDepth > Limits.RECURSION_DEPTH / 4) {
      throw new UnsupportedException(span, "this recursion is too deep to unfold");
    }
    recursionDepth++;
    try {
      return code.get();
    } finally {
      recursionDepth--;
    }
  }
}
