package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser.ArgumentsContext;
import dev.bmc.frontend.grammar.TlaParser.BoundContext;
import dev.bmc.frontend.grammar.TlaParser.BoundsContext;
import dev.bmc.frontend.grammar.TlaParser.BulletedListContext;
import dev.bmc.frontend.grammar.TlaParser.EnclosedContext;
import dev.bmc.frontend.grammar.TlaParser.ExpressionContext;
import dev.bmc.frontend.grammar.TlaParser.ExpressionsContext;
import dev.bmc.frontend.grammar.TlaParser.FairnessContext;
import dev.bmc.frontend.grammar.TlaParser.HypothesisContext;
import dev.bmc.frontend.grammar.TlaParser.LetItemContext;
import dev.bmc.frontend.grammar.TlaParser.NameContext;
import dev.bmc.frontend.grammar.TlaParser.PrefixContext;
import dev.bmc.frontend.grammar.TlaParser.SelectorContext;
import dev.bmc.frontend.grammar.TlaParser.SuffixContext;
import dev.bmc.frontend.grammar.TlaParser.TermContext;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Binding;
import dev.bmc.frontend.syntax.Node.Bound;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Node.Part;
import dev.bmc.frontend.syntax.Node.Shape;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of operands into nodes. */
final class ExpressionReader {
  private final Tokens tokens;
  private final UnitReader units;
  private final BracketReader brackets;

  ExpressionReader(Tokens tokens, UnitReader units) {
    this.tokens = tokens;
    this.units = units;
    this.brackets = new BracketReader(tokens, this);
  }

  Node read(ExpressionContext expression) {
    return new PrecedenceResolver(tokens, this, expression, 0).resolve();
  }

  List<Node> read(@Nullable ExpressionsContext list) {
    return list == null ? List.of() : read(list.expression());
  }

  List<Node> read(List<ExpressionContext> expressions) {
    List<Node> nodes = new ArrayList<>(expressions.size());
    for (ExpressionContext expression : expressions) {
      nodes.add(read(expression));
    }
    return nodes;
  }

  /** A term less its first {@code prefixes} children. */
  Node operand(TermContext term, int prefixes) {
    ParserRuleContext primary = (ParserRuleContext) term.getChild(prefixes);
    Node node = primary(primary);
    Limits.checkChain(term.getChildCount(), node.span());
    for (int i = prefixes + 1; i < term.getChildCount(); i++) {
      SuffixContext suffix = (SuffixContext) term.getChild(i);
      Span span = tokens.span(primary.start.getStartIndex(), suffix.stop.getStopIndex() + 1);
      node =
          suffix.start.getType() == TlaLexer.POSTFIX
              ? apply(tokens.name(suffix.start), List.of(node), span)
              : new Node.Form(
                  Shape.APPLICATION, List.of(node, key(suffix, suffix.expressions())), span);
    }
    return node;
  }

  /** The key that {@code .field}, {@code [a]} or {@code [a, b]} looks up. */
  Node key(ParserRuleContext step, @Nullable ExpressionsContext arguments) {
    if (arguments == null) {
      return new Node.Text(tokens.text(step.stop), tokens.span(step.stop));
    }
    List<Node> keys = read(arguments);
    return keys.size() == 1 ? keys.get(0) : new Node.Form(Shape.KEYS, keys, tokens.span(arguments));
  }

  static Node apply(Name operator, List<Node> operands, Span span) {
    return new Node.Reference(List.of(new Part(operator.text(), operands, operator.span())), span);
  }

  /** A primary or a subscript. */
  Node primary(ParserRuleContext primary) {
    ParseTree child = primary.getChild(0);
    if (child instanceof NameContext name) {
      return name(name, null);
    } else if (child instanceof EnclosedContext enclosed) {
      return brackets.read(enclosed);
    } else if (child instanceof BulletedListContext list) {
      Shape shape = list.bullet.getType() == TlaLexer.AND ? Shape.AND : Shape.OR;
      return new Node.Form(shape, read(list.expression()), tokens.span(list));
    } else if (child instanceof FairnessContext fairness) {
      return fairness(fairness);
    }
    Token literal = primary.start;
    return switch (literal.getType()) {
      case TlaLexer.STRING -> new Node.Text(tokens.unquote(literal), tokens.span(literal));
      case TlaLexer.DECIMAL -> new Node.Decimal(tokens.span(literal));
      default -> numeral(tokens.span(literal));
    };
  }

  static Node numeral(Span span) {
    Limits.checkDigits(span);
    String text = span.text();
    if (text.charAt(0) != '\\') {
      return new Node.Numeral(new BigInteger(text), span);
    }
    int radix =
        switch (text.charAt(1)) {
          case 'b', 'B' -> 2;
          case 'o', 'O' -> 8;
          default -> 16;
        };
    return new Node.Numeral(new BigInteger(text.substring(2), radix), span);
  }

  private Node name(NameContext name, @Nullable ArgumentsContext excluded) {
    List<Part> parts = new ArrayList<>(1);
    parts.add(part(name, excluded));
    for (int i = 2; i < name.getChildCount(); i++) {
      if (name.getChild(i) instanceof SelectorContext selector) {
        parts.add(part(selector, excluded));
      }
    }
    Span span = tokens.span(name);
    Limits.checkChain(parts.size(), span);
    return new Node.Reference(
        parts, excluded == null ? span : tokens.span(span.start(), excluded.start.getStartIndex()));
  }

  private Part part(ParserRuleContext part, @Nullable ArgumentsContext excluded) {
    List<Node> arguments = List.of();
    for (int i = 0; i < part.getChildCount(); i++) {
      if (part.getChild(i) instanceof ArgumentsContext list && list != excluded) {
        if (!arguments.isEmpty()) {
          throw Tokens.error(tokens.span(list), "An operator takes one list of arguments");
        }
        arguments = read(list.expressions());
      }
    }
    Name name = tokens.name(part.start);
    return new Part(
        part.start.getType() == TlaLexer.LPAREN ? "" : name.text(), arguments, name.span());
  }

  private Node fairness(FairnessContext fairness) {
    Span span = tokens.span(fairness);
    Shape shape =
        tokens.text(fairness.start).equals("WF_") ? Shape.WEAK_FAIRNESS : Shape.STRONG_FAIRNESS;
    if (fairness.name() == null) {
      List<Node> operands = read(fairness.expression());
      if (fairness.tupleEnd != null) {
        Span tuple = tokens.span(span.start() + 3, fairness.tupleEnd.getStopIndex() + 1);
        operands.add(0, new Node.Form(Shape.TUPLE, read(fairness.expressions()), tuple));
      }
      return new Node.Form(shape, operands, span);
    }
    ParseTree last = fairness.name();
    while (last instanceof NameContext || last instanceof SelectorContext) {
      last = last.getChild(last.getChildCount() - 1);
    }
    if (!(last instanceof ArgumentsContext action) || action.expressions().getChildCount() != 1) {
      throw Tokens.error(span, "Fairness takes a subscript and one action: WF_vars(Action)");
    }
    Node subscript = name(fairness.name(), action);
    return new Node.Form(shape, List.of(subscript, read(action.expressions()).get(0)), span);
  }

  /** The form that a prefix other than an operator or {@code CASE} makes with what follows it. */
  Node complete(PrefixContext prefix, Node body, Span span) {
    return switch (prefix.start.getType()) {
      case TlaLexer.IF -> {
        List<Node> operands = read(prefix.expression());
        operands.add(body);
        yield new Node.Form(Shape.IF, operands, span);
      }
      case TlaLexer.LET -> {
        List<Unit> items = new ArrayList<>();
        for (LetItemContext item : prefix.letItem()) {
          items.add(units.letItem(item));
        }
        yield new Node.Let(items, body, span);
      }
      case TlaLexer.ASSUME -> sequent(prefix, body, span);
      case TlaLexer.FORALL -> binder(Binding.FORALL, bounds(prefix.bounds()), body, span);
      case TlaLexer.EXISTS -> binder(Binding.EXISTS, bounds(prefix.bounds()), body, span);
      case TlaLexer.CHOOSE -> binder(Binding.CHOOSE, bounds(prefix.bounds()), body, span);
      case TlaLexer.LAMBDA -> binder(Binding.LAMBDA, bounds(prefix.bounds()), body, span);
      default -> binder(Binding.TEMPORAL_QUANTIFIER, bounds(prefix.bounds()), body, span);
    };
  }

  private Node sequent(PrefixContext prefix, Node goal, Span span) {
    List<Unit.Declared> declared = new ArrayList<>();
    List<Node> parts = new ArrayList<>();
    for (HypothesisContext hypothesis : prefix.hypothesis()) {
      if (hypothesis.declaration() != null) {
        declared.add(units.declaration(hypothesis.declaration(), null));
      }
      if (hypothesis.expression() != null) {
        parts.add(read(hypothesis.expression()));
      }
    }
    parts.add(goal);
    return new Node.Sequent(declared, parts, span);
  }

  List<Bound> bounds(BoundsContext list) {
    List<Bound> bounds = new ArrayList<>();
    for (BoundContext bound : list.bound()) {
      List<Name> names = new ArrayList<>();
      for (TerminalNode name : bound.NAME()) {
        names.add(tokens.name(name.getSymbol()));
      }
      Node set = bound.expression() == null ? null : read(bound.expression());
      bounds.add(new Bound(names, bound.LANGLE() != null, set));
    }
    return bounds;
  }

  /** Gives each name of {@code x, y \in S} its set, and checks that the bounds suit the binding. */
  Node binder(Binding binding, List<Bound> written, Node body, Span span) {
    Limits.checkChain(written.size(), span);
    Bound[] bounds = written.toArray(new Bound[0]);
    Bound last = bounds[bounds.length - 1];
    boolean needsSet = binding == Binding.FUNCTION || binding == Binding.MAP;
    boolean namesOnly = binding == Binding.LAMBDA || binding == Binding.TEMPORAL_QUANTIFIER;
    Node set = null;
    for (int i = bounds.length - 1; i >= 0; i--) {
      Bound bound = bounds[i];
      Span place = bound.names().get(0).span();
      if (namesOnly && (bound.tuple() || bound.set() != null)) {
        throw Tokens.error(place, "Only plain names can be bound here");
      } else if (binding == Binding.CHOOSE && i > 0) {
        throw Tokens.error(place, "CHOOSE binds one name, or one tuple of names");
      } else if (last.set() == null && (needsSet || bound.set() != null)) {
        Name name = last.names().get(0);
        throw Tokens.error(name.span(), "Expected a set to range over: " + name.text() + " \\in S");
      }
      set = bound.set() == null ? set : bound.set();
      bounds[i] = new Bound(bound.names(), bound.tuple(), set);
    }
    return new Node.Binder(binding, List.of(bounds), body, span);
  }
}
