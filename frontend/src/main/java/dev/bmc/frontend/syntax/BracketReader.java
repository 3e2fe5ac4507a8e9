package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser.EnclosedContext;
import dev.bmc.frontend.grammar.TlaParser.ExpressionContext;
import dev.bmc.frontend.grammar.TlaParser.PathStepContext;
import dev.bmc.frontend.grammar.TlaParser.TermContext;
import dev.bmc.frontend.grammar.TlaParser.UpdateContext;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Binding;
import dev.bmc.frontend.syntax.Node.Bound;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Node.Shape;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Tells apart the forms in brackets, whose parts the grammar reads as plain expressions. */
final class BracketReader {
  private final Tokens tokens;
  private final ExpressionReader expressions;

  BracketReader(Tokens tokens, ExpressionReader expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
  }

  Node read(EnclosedContext form) {
    Span span = tokens.span(form);
    int opening = form.start.getType();
    if (opening == TlaLexer.LPAREN) {
      return expressions.read(form.expression(0));
    } else if (form.subscript() != null) {
      Shape shape = opening == TlaLexer.LANGLE ? Shape.ACTION_AND_CHANGE : Shape.ACTION_OR_STUTTER;
      Node action = expressions.read(only(form));
      return new Node.Form(shape, List.of(action, expressions.primary(form.subscript())), span);
    } else if (opening == TlaLexer.LANGLE) {
      return new Node.Form(Shape.TUPLE, expressions.read(form.before), span);
    } else if (opening == TlaLexer.LBRACE) {
      return form.after == null
          ? new Node.Form(Shape.SET, expressions.read(form.before), span)
          : comprehension(form, span);
    }
    return switch (form.separator.getType()) {
      case TlaLexer.ARROW ->
          new Node.Form(
              Shape.FUNCTION_SET, expressions.read(List.of(only(form), form.expression(0))), span);
      case TlaLexer.EXCEPT -> except(form, span);
      case TlaLexer.COLON -> fields(form, true, span);
      default -> isName(form.before) ? fields(form, false, span) : function(form, span);
    };
  }

  private ExpressionContext only(EnclosedContext form) {
    if (form.before == null || form.before.getChildCount() != 1) {
      throw Tokens.error(
          tokens.span(form.start),
          "Expected one expression after this '" + tokens.text(form.start) + "'");
    }
    return form.before.expression(0);
  }

  /** {@code {x \in S : x \in T}} could be either form; the language makes it a filter. */
  private Node comprehension(EnclosedContext form, Span span) {
    ExpressionContext left = only(form);
    List<ExpressionContext> right = form.after.expression();
    Bound filtered = right.size() == 1 && left.getChildCount() > 1 ? bound(left) : null;
    if (filtered != null) {
      Node condition = expressions.read(right.get(0));
      return new Node.Binder(Binding.FILTER, List.of(filtered), condition, span);
    }
    return expressions.binder(Binding.MAP, bounds(right), expressions.read(left), span);
  }

  private Node function(EnclosedContext form, Span span) {
    if (!form.fields.isEmpty()) {
      throw Tokens.error(tokens.span(form.fields.get(0)), "A function has one '|->'");
    }
    List<Bound> bounds = bounds(form.before.expression());
    return expressions.binder(Binding.FUNCTION, bounds, expressions.read(form.expression(0)), span);
  }

  private Node fields(EnclosedContext form, boolean set, Span span) {
    if (!isName(form.before)) {
      throw Tokens.error(tokens.span(form.before), "Expected the name of a field");
    }
    List<Name> names = new ArrayList<>();
    names.add(tokens.name(form.before.start));
    for (Token field : form.fields) {
      names.add(tokens.name(field));
    }
    return new Node.Fields(set, names, expressions.read(form.expression()), span);
  }

  private Node except(EnclosedContext form, Span span) {
    List<Node.Update> updates = new ArrayList<>();
    for (UpdateContext update : form.update()) {
      List<Node> path = new ArrayList<>();
      for (PathStepContext step : update.pathStep()) {
        path.add(expressions.key(step, step.expressions()));
      }
      Limits.checkChain(updates.size() + path.size(), span);
      updates.add(new Node.Update(path, expressions.read(update.expression())));
    }
    return new Node.Except(expressions.read(only(form)), updates, span);
  }

  private List<Bound> bounds(List<ExpressionContext> written) {
    List<Bound> bounds = new ArrayList<>();
    for (ExpressionContext expression : written) {
      Bound bound = bound(expression);
      if (bound == null) {
        throw Tokens.error(tokens.span(expression), "Expected a name and its set: x \\in S");
      }
      bounds.add(bound);
    }
    return bounds;
  }

  /** Reads {@code x}, {@code x \in S} or {@code <<x, y>> \in S}; null for anything else. */
  private @Nullable Bound bound(ExpressionContext expression) {
    boolean hasSet = expression.getChildCount() > 1;
    if (hasSet && expression.infix(0).start.getType() != TlaLexer.MEMBER) {
      return null;
    }
    TermContext pattern = expression.term(0);
    List<Name> names = isName(pattern) ? List.of(tokens.name(pattern.start)) : tuple(pattern);
    if (names.isEmpty()) {
      return null;
    }
    Node set = hasSet ? new PrecedenceResolver(tokens, expressions, expression, 2).resolve() : null;
    return new Bound(names, !isName(pattern), set);
  }

  /** The names of a tuple that holds nothing else; otherwise none. */
  private List<Name> tuple(TermContext term) {
    if (term.getChildCount() != 1 || term.start.getType() != TlaLexer.LANGLE) {
      return List.of();
    }
    EnclosedContext tuple = term.primary().enclosed();
    if (tuple.before == null || tuple.subscript() != null) {
      return List.of();
    }
    List<Name> names = new ArrayList<>();
    for (ExpressionContext element : tuple.before.expression()) {
      if (!isName(element)) {
        return List.of();
      }
      names.add(tokens.name(element.start));
    }
    return names;
  }

  private static boolean isName(ParserRuleContext rule) {
    return rule.start == rule.stop && rule.start.getType() == TlaLexer.NAME;
  }
}
