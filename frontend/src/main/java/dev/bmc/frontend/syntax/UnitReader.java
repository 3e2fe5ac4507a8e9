package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser.DeclarationContext;
import dev.bmc.frontend.grammar.TlaParser.DeclarationsContext;
import dev.bmc.frontend.grammar.TlaParser.DefinitionContext;
import dev.bmc.frontend.grammar.TlaParser.ExpressionContext;
import dev.bmc.frontend.grammar.TlaParser.InstanceContext;
import dev.bmc.frontend.grammar.TlaParser.LetItemContext;
import dev.bmc.frontend.grammar.TlaParser.StatementContext;
import dev.bmc.frontend.grammar.TlaParser.SubstitutionContext;
import dev.bmc.frontend.grammar.TlaParser.UnitContext;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import dev.bmc.frontend.syntax.Unit.Declared;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of declarations and definitions into units. */
final class UnitReader {
  private final Tokens tokens;
  private final Annotations annotations;
  private final ExpressionReader expressions;

  UnitReader(Tokens tokens, Annotations annotations) {
    this.tokens = tokens;
    this.annotations = annotations;
    this.expressions = new ExpressionReader(tokens, this);
  }

  Node expression(ExpressionContext expression) {
    return expressions.read(expression);
  }

  /** Adds the unit, unless it matters to proofs only. */
  void read(UnitContext unit, List<Unit> units) {
    Span annotation = annotations.typeBefore(unit.start);
    switch (unit.start.getType()) {
      case TlaLexer.CONSTANT ->
          units.add(new Unit.Constants(declarations(unit.declarations(), annotation)));
      case TlaLexer.VARIABLE -> units.add(variables(declarations(unit.declarations(), annotation)));
      case TlaLexer.LOCAL ->
          units.add(
              unit.definition() == null
                  ? instance(unit.instance(), null, List.of(), true)
                  : definition(unit.definition(), true, annotation));
      case TlaLexer.INSTANCE -> units.add(instance(unit.instance(), null, List.of(), false));
      case TlaLexer.ASSUME, TlaLexer.ASSUMPTION ->
          units.add(statement(unit.statement(), !tokens.text(unit.start).equals("AXIOM")));
      case TlaLexer.THEOREM -> {
        units.add(statement(unit.statement(), false));
        ProofChecker.check(unit.proof(), tokens);
      }
      case TlaLexer.USE -> {}
      default -> units.add(letItem(unit.letItem()));
    }
  }

  Unit letItem(LetItemContext item) {
    return item.definition() == null
        ? new Unit.Recursive(declarations(item.declarations(), annotations.typeBefore(item.start)))
        : definition(item.definition(), false, null);
  }

  Declared declaration(DeclarationContext declaration, @Nullable Span outerAnnotation) {
    Span annotation = annotations.typeBefore(declaration.start);
    return new Declared(
        tokens.name(declaration.symbol),
        declaration.holes.size(),
        annotation == null ? outerAnnotation : annotation);
  }

  /** An annotation before the keyword belongs to the first name. */
  private List<Declared> declarations(DeclarationsContext list, @Nullable Span annotation) {
    List<Declared> declared = new ArrayList<>();
    for (DeclarationContext declaration : list.declaration()) {
      declared.add(declaration(declaration, declared.isEmpty() ? annotation : null));
    }
    return declared;
  }

  private static Unit variables(List<Declared> names) {
    for (Declared variable : names) {
      if (variable.arity() > 0) {
        throw Tokens.error(variable.name().span(), "A variable takes no arguments");
      }
    }
    return new Unit.Variables(names);
  }

  private Unit statement(StatementContext statement, boolean assumption) {
    Name name = statement.NAME() == null ? null : tokens.name(statement.NAME().getSymbol());
    return new Unit.Statement(name, expression(statement.expression()), assumption);
  }

  private Unit definition(
      DefinitionContext definition, boolean local, @Nullable Span outerAnnotation) {
    Name name = tokens.name(definition.symbol == null ? definition.first : definition.symbol);
    List<Declared> parameters = parameters(definition);
    if (definition.instance() != null) {
      if (definition.symbol != null || definition.bounds() != null) {
        throw Tokens.error(name.span(), "An instance is named by an identifier: I or I(x)");
      }
      return instance(definition.instance(), name, parameters, local);
    }
    Node body = expression(definition.expression());
    boolean function = definition.bounds() != null;
    if (function) {
      Span span = tokens.span(name.span().start(), body.span().end());
      body =
          expressions.binder(
              Node.Binding.FUNCTION, expressions.bounds(definition.bounds()), body, span);
    }
    Span annotation = annotations.typeBefore(definition.start);
    return new Unit.Define(
        name, parameters, body, function, local, annotation == null ? outerAnnotation : annotation);
  }

  private List<Declared> parameters(DefinitionContext definition) {
    if (definition.declarations() != null) {
      return declarations(definition.declarations(), null);
    } else if (definition.symbol == null) {
      return List.of();
    }
    return definition.second == null
        ? List.of(parameter(definition.first))
        : List.of(parameter(definition.first), parameter(definition.second));
  }

  private Declared parameter(Token name) {
    return new Declared(tokens.name(name), 0, null);
  }

  private Unit instance(
      InstanceContext instance, @Nullable Name name, List<Declared> parameters, boolean local) {
    List<Unit.Substitution> substitutions = new ArrayList<>();
    for (SubstitutionContext each : instance.substitution()) {
      substitutions.add(
          new Unit.Substitution(tokens.name(each.start), expression(each.expression())));
    }
    Name module = tokens.name(instance.NAME().getSymbol());
    return new Unit.Instance(name, parameters, module, substitutions, local);
  }
}
