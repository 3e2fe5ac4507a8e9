package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser.ExpressionContext;
import dev.bmc.frontend.grammar.TlaParser.InfixContext;
import dev.bmc.frontend.grammar.TlaParser.PrefixContext;
import dev.bmc.frontend.grammar.TlaParser.TermContext;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Node.Shape;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Shapes one flat run of terms and operators, by precedence climbing over ranges. */
final class PrecedenceResolver {
  private final Tokens tokens;
  private final ExpressionReader reader;
  private final ExpressionContext run;

  /** The next child of the run: terms are at even places, and operators at odd ones. */
  private int child;

  private int prefixesRead;
  private int depth;

  PrecedenceResolver(Tokens tokens, ExpressionReader reader, ExpressionContext run, int from) {
    this.tokens = tokens;
    this.reader = reader;
    this.run = run;
    this.child = from;
  }

  Node resolve() {
    Node node = expression(null, null);
    InfixContext rest = nextInfix();
    if (rest != null) {
      throw Tokens.error(tokens.span(rest.start), "This '[]' continues no CASE");
    }
    return node;
  }

  /**
   * Reads as much as belongs to the right operand of {@code left}.
   *
   * @param beforeLabel the operator that precedes this expression's label, if it has one
   */
  private Node expression(@Nullable Operator left, @Nullable Operator beforeLabel) {
    int outerDepth = depth;
    int start = startOfNext();
    Node node = operand(left);
    for (InfixContext infix = nextInfix(); infix != null; infix = nextInfix()) {
      Token token = infix.start;
      if (token.getType() == TlaLexer.BOX) {
        break;
      } else if (token.getType() == TlaLexer.LABEL) {
        throw Tokens.error(tokens.span(token), "A label is a name, as in lbl :: or lbl(x) ::");
      }
      Operator operator = Operator.of(tokens.text(token));
      if (left != null && left.groupsBefore(operator)) {
        break;
      }
      requireTighter(operator, left, token);
      requireTighter(operator, beforeLabel, token);
      Limits.checkChain(++depth, node.span());
      node = infix(node, operator, token, start);
    }
    depth = outerDepth;
    return node;
  }

  private void requireTighter(Operator operator, @Nullable Operator left, Token token) {
    if (left != null && !operator.bindsTighterThan(left)) {
      throw Tokens.error(
          tokens.span(token),
          operator == left
              ? "'" + left.name + "' is not associative; add parentheses"
              : "'" + left.name + "' and '" + operator.name + "' need parentheses to group them");
    }
  }

  private Node infix(Node first, Operator operator, Token token, int start) {
    Shape shape =
        switch (operator.name) {
          case "/\\" -> Shape.AND;
          case "\\/" -> Shape.OR;
          case "\\X" -> Shape.PRODUCT;
          default -> null;
        };
    List<Node> operands = new ArrayList<>(2);
    operands.add(first);
    do {
      child++;
      operands.add(expression(operator, null));
    } while (shape != null && nextIs(operator));
    return shape == null
        ? ExpressionReader.apply(tokens.name(token), operands, spanFrom(start))
        : new Node.Form(shape, operands, spanFrom(start));
  }

  private Node operand(@Nullable Operator left) {
    TermContext term = (TermContext) run.getChild(child);
    if (term.getChild(prefixesRead) instanceof PrefixContext prefix) {
      prefixesRead++;
      Limits.checkChain(++depth, tokens.span(prefix.start));
      return prefixed(prefix);
    }
    Node node = reader.operand(term, prefixesRead);
    int type = ((ParserRuleContext) term.getChild(prefixesRead)).start.getType();
    prefixesRead = 0;
    child++;
    if (isOperatorName(node, type) && run.getChildCount() > 1) {
      throw Tokens.error(node.span(), "Expected an expression, found '" + node.span().text() + "'");
    }
    if (nextType() == TlaLexer.LABEL
        && type == TlaLexer.NAME
        && node instanceof Node.Reference label
        && label.parts().size() == 1) {
      child++;
      Limits.checkChain(++depth, node.span());
      Node body = expression(null, left);
      return new Node.Label(label.parts().get(0), body, spanFrom(node.span().start()));
    }
    return node;
  }

  /** The grammar lets an operator stand alone, so that it can be passed as an argument. */
  private static boolean isOperatorName(Node node, int type) {
    return (type == TlaLexer.INFIX
            || type == TlaLexer.POSTFIX
            || type == TlaLexer.EQUALS
            || type == TlaLexer.MEMBER)
        && node instanceof Node.Reference reference
        && reference.parts().get(0).arguments().isEmpty();
  }

  private Node prefixed(PrefixContext prefix) {
    int start = prefix.start.getStartIndex();
    int type = prefix.start.getType();
    if (type == TlaLexer.CASE) {
      return cases(prefix, start);
    } else if (type == TlaLexer.PREFIX || type == TlaLexer.BOX || type == TlaLexer.MINUS) {
      Operator operator = Operator.of(type == TlaLexer.MINUS ? "-." : tokens.text(prefix.start));
      Node operand = expression(operator, null);
      Name name = new Name(operator.name, tokens.span(prefix.start));
      return ExpressionReader.apply(name, List.of(operand), spanFrom(start));
    }
    Node body = expression(null, null);
    return reader.complete(prefix, body, spanFrom(start));
  }

  private Node cases(PrefixContext first, int start) {
    List<Node> operands = new ArrayList<>();
    operands.add(reader.read(first.expression(0)));
    operands.add(expression(null, null));
    while (nextType() == TlaLexer.BOX && operands.size() % 2 == 0) {
      InfixContext arm = (InfixContext) run.getChild(child++);
      if (arm.expression() != null) {
        operands.add(reader.read(arm.expression()));
      }
      operands.add(expression(null, null));
    }
    Limits.checkChain(operands.size() / 2, tokens.span(first.start));
    return new Node.Form(Shape.CASE, operands, spanFrom(start));
  }

  private @Nullable InfixContext nextInfix() {
    return child < run.getChildCount() ? (InfixContext) run.getChild(child) : null;
  }

  private int nextType() {
    InfixContext next = nextInfix();
    return next == null ? Token.EOF : next.start.getType();
  }

  private boolean nextIs(Operator operator) {
    InfixContext next = nextInfix();
    return next != null && Operator.canonical(tokens.text(next.start)).equals(operator.name);
  }

  private int startOfNext() {
    return ((ParserRuleContext) run.getChild(child).getChild(prefixesRead)).start.getStartIndex();
  }

  /** Up to the end of the last term read, so that a span holds its operands' parentheses. */
  private Span spanFrom(int start) {
    return tokens.span(start, ((TermContext) run.getChild(child - 1)).stop.getStopIndex() + 1);
  }
}
