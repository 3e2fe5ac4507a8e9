package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Algorithm.Binding;
import dev.bmc.frontend.pluscal.Algorithm.Routine;
import dev.bmc.frontend.pluscal.PlusCalParser.AfterNameContext;
import dev.bmc.frontend.pluscal.PlusCalParser.AlgorithmContext;
import dev.bmc.frontend.pluscal.PlusCalParser.BindingContext;
import dev.bmc.frontend.pluscal.PlusCalParser.BindingsContext;
import dev.bmc.frontend.pluscal.PlusCalParser.CBlockContext;
import dev.bmc.frontend.pluscal.PlusCalParser.CStatementContext;
import dev.bmc.frontend.pluscal.PlusCalParser.DeclarationContext;
import dev.bmc.frontend.pluscal.PlusCalParser.DefinitionsContext;
import dev.bmc.frontend.pluscal.PlusCalParser.ExpressionContext;
import dev.bmc.frontend.pluscal.PlusCalParser.FairnessContext;
import dev.bmc.frontend.pluscal.PlusCalParser.LabelContext;
import dev.bmc.frontend.pluscal.PlusCalParser.PBlockContext;
import dev.bmc.frontend.pluscal.PlusCalParser.PStatementContext;
import dev.bmc.frontend.pluscal.PlusCalParser.SignatureContext;
import dev.bmc.frontend.pluscal.PlusCalParser.SimpleContext;
import dev.bmc.frontend.pluscal.PlusCalParser.UpdateContext;
import dev.bmc.frontend.pluscal.PlusCalParser.VariablesContext;
import dev.bmc.frontend.pluscal.Statement.Assert;
import dev.bmc.frontend.pluscal.Statement.Assign;
import dev.bmc.frontend.pluscal.Statement.Await;
import dev.bmc.frontend.pluscal.Statement.Call;
import dev.bmc.frontend.pluscal.Statement.Either;
import dev.bmc.frontend.pluscal.Statement.Goto;
import dev.bmc.frontend.pluscal.Statement.If;
import dev.bmc.frontend.pluscal.Statement.Label;
import dev.bmc.frontend.pluscal.Statement.Print;
import dev.bmc.frontend.pluscal.Statement.Return;
import dev.bmc.frontend.pluscal.Statement.Update;
import dev.bmc.frontend.pluscal.Statement.While;
import dev.bmc.frontend.pluscal.Statement.With;
import dev.bmc.frontend.source.Position;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns the parse tree of either syntax into an {@link Algorithm}, expanding macros. */
final class AlgorithmReader {
  private static final int MAX_EXPANDED = 200_000;

  private record Macro(List<Binding> parameters, List<Statement> body) {}

  private final Source source;
  private final Syntax syntax;
  private final Map<String, Macro> macros = new HashMap<>();
  private int expanded;

  private AlgorithmReader(Source source, Syntax syntax) {
    this.source = source;
    this.syntax = syntax;
  }

  static Algorithm read(Source source, int start, boolean fair) {
    Syntax syntax = new Syntax(source, start);
    return new AlgorithmReader(source, syntax).algorithm(syntax.parse(), fair);
  }

  private Algorithm algorithm(AlgorithmContext tree, boolean fair) {
    List<Routine> procedures = new ArrayList<>();
    List<Routine> processes = new ArrayList<>();
    DefinitionsContext definitions = null;
    for (ParserRuleContext part : tree.getRuleContexts(ParserRuleContext.class)) {
      switch (part.getRuleIndex()) {
        case PlusCalParser.RULE_pDefine, PlusCalParser.RULE_cDefine ->
            definitions = part.getRuleContext(DefinitionsContext.class, 0);
        case PlusCalParser.RULE_pMacro, PlusCalParser.RULE_cMacro -> macro(part);
        case PlusCalParser.RULE_pProcedure, PlusCalParser.RULE_cProcedure ->
            procedures.add(procedure(part));
        case PlusCalParser.RULE_pProcess, PlusCalParser.RULE_cProcess ->
            processes.add(process(part));
        default -> {}
      }
    }
    for (Routine process : processes) {
      if (process.identity() == null && processes.size() > 1) {
        throw Faults.at(source, process.at(), "an algorithm has either processes or one body");
      }
    }
    Routine first = processes.get(0);
    return new Algorithm(
        source,
        fair || (first.identity() == null && !first.fairness().isEmpty()),
        variables(tree),
        definitions == null || definitions.getChildCount() == 0
            ? null
            : syntax.expression(definitions),
        procedures,
        processes,
        at(tree),
        tree.stop.getStopIndex() + 1);
  }

  private void macro(ParserRuleContext tree) {
    SignatureContext signature = tree.getRuleContext(SignatureContext.class, 0);
    List<Statement> body = body(tree);
    for (Statement statement : Statement.flatten(body)) {
      if (statement instanceof Label) {
        throw Faults.at(source, statement.at(), "a macro cannot contain a label");
      }
    }
    for (DeclarationContext parameter : signature.declaration()) {
      if (parameter.initial() != null) {
        throw Faults.at(source, at(parameter), "a macro's parameter has no initial value");
      }
    }
    String name = signature.NAME().getText();
    if (macros.put(name, new Macro(declarations(signature.declaration()), body)) != null) {
      throw Faults.at(source, at(signature), "macro " + name + " is defined twice");
    }
  }

  private Routine procedure(ParserRuleContext tree) {
    SignatureContext signature = tree.getRuleContext(SignatureContext.class, 0);
    Routine procedure =
        new Routine(
            signature.NAME().getText(),
            null,
            "",
            declarations(signature.declaration()),
            variables(tree),
            body(tree),
            at(signature));
    for (Binding variable : procedure.variables()) {
      if (variable.picks()) {
        throw Faults.at(
            source, variable.at(), "a procedure's variable is initialised with =, not \\in");
      }
    }
    return procedure;
  }

  private Routine process(ParserRuleContext tree) {
    FairnessContext fair = tree.getRuleContext(FairnessContext.class, 0);
    String fairness = fair == null ? "" : fair.PLUS() == null ? "WF" : "SF";
    BindingContext header = tree.getRuleContext(BindingContext.class, 0);
    if (header == null) {
      return new Routine("", null, fairness, List.of(), List.of(), body(tree), at(tree));
    }
    Binding identity = binding(header);
    return new Routine(
        identity.name(), identity, fairness, List.of(), variables(tree), body(tree), identity.at());
  }

  private List<Binding> variables(ParserRuleContext owner) {
    VariablesContext variables = owner.getRuleContext(VariablesContext.class, 0);
    return variables == null ? List.of() : declarations(variables.declaration());
  }

  private List<Binding> declarations(List<DeclarationContext> trees) {
    List<Binding> bindings = new ArrayList<>();
    for (DeclarationContext tree : trees) {
      Expression value =
          tree.initial() == null
              ? Expression.of(Algorithm.DEFAULT_VALUE, at(tree))
              : syntax.expression(tree.initial());
      bindings.add(new Binding(tree.name().getText(), tree.IN() != null, value, at(tree)));
    }
    return bindings;
  }

  private Binding binding(BindingContext tree) {
    return new Binding(
        tree.name().getText(), tree.IN() != null, syntax.expression(tree.expression()), at(tree));
  }

  private List<Statement> body(ParserRuleContext owner) {
    return blocks(owner).get(0);
  }

  /** Each block or statement that is a direct child, as a list of statements. */
  private List<List<Statement>> blocks(ParserRuleContext owner) {
    List<List<Statement>> blocks = new ArrayList<>();
    for (ParserRuleContext child : owner.getRuleContexts(ParserRuleContext.class)) {
      if (child instanceof PStatementContext || child instanceof CStatementContext) {
        blocks.add(statement(child));
      } else if (child instanceof PBlockContext || child instanceof CBlockContext) {
        List<Statement> block = new ArrayList<>();
        for (List<Statement> statements : blocks(child)) {
          block.addAll(statements);
        }
        blocks.add(block.isEmpty() ? List.of(skip(at(child))) : block);
      }
    }
    return blocks;
  }

  private List<Statement> statement(ParserRuleContext tree) {
    int at = at(tree);
    List<List<Statement>> blocks = blocks(tree);
    List<ExpressionContext> tests = tree.getRuleContexts(ExpressionContext.class);
    return switch (tree.start.getType()) {
      case PlusCalLexer.NAME -> blocks.isEmpty() ? afterName(tree) : labelled(tree, blocks.get(0));
      case PlusCalLexer.OPEN_BRACE -> blocks.get(0);
      case PlusCalLexer.IF -> conditional(tests, blocks, at);
      case PlusCalLexer.EITHER -> List.of(new Either(blocks, at));
      case PlusCalLexer.WHILE -> List.of(new While(syntax.expression(tests.get(0)), blocks, at));
      case PlusCalLexer.WITH ->
          with(tree.getRuleContext(BindingsContext.class, 0).binding(), blocks.get(0), at);
      default -> List.of(simple(tree.getRuleContext(SimpleContext.class, 0)));
    };
  }

  private List<Statement> labelled(ParserRuleContext tree, List<Statement> statements) {
    String name = tree.start.getText();
    if (name.equals("Done") || name.equals("Error")) {
      throw Faults.at(source, at(tree), name + " is reserved and cannot be a label");
    }
    if (statements.get(0) instanceof Label second) {
      throw Faults.at(source, second.at(), "this statement already has the label " + name);
    }
    List<Statement> all = new ArrayList<>();
    all.add(
        new Label(
            name, tree.getRuleContext(LabelContext.class, 0).getText().substring(1), at(tree)));
    all.addAll(statements);
    return all;
  }

  private List<Statement> conditional(
      List<ExpressionContext> tests, List<List<Statement>> blocks, int at) {
    List<Statement> otherwise = blocks.size() > tests.size() ? blocks.get(tests.size()) : List.of();
    for (int i = tests.size() - 1; i >= 0; i--) {
      otherwise =
          List.of(
              new If(
                  syntax.expression(tests.get(i)),
                  List.of(blocks.get(i), otherwise),
                  i == 0 ? at : at(tests.get(i))));
    }
    return otherwise;
  }

  private List<Statement> with(List<BindingContext> bindings, List<Statement> body, int at) {
    List<Statement> inner = body;
    for (int i = bindings.size() - 1; i >= 0; i--) {
      inner = List.of(new With(binding(bindings.get(i)), List.of(inner), at));
    }
    return inner;
  }

  private List<Statement> afterName(ParserRuleContext tree) {
    AfterNameContext rest = tree.getRuleContext(AfterNameContext.class, 0);
    if (rest.arguments() != null) {
      return expand(tree.start.getText(), expressions(rest.arguments().expression()), at(tree));
    }
    List<TerminalNode> variables = new ArrayList<>(tree.getTokens(PlusCalLexer.NAME));
    variables.addAll(rest.NAME());
    List<Update> updates = new ArrayList<>();
    for (UpdateContext update : rest.update()) {
      TerminalNode variable = variables.get(updates.size());
      updates.add(
          new Update(
              variable.getText(),
              expressions(update.selector()),
              syntax.expression(update.expression()),
              variable.getSymbol().getStartIndex()));
    }
    return List.of(new Assign(updates, at(tree)));
  }

  private List<Statement> expand(String name, List<Expression> arguments, int at) {
    Macro macro = macros.get(name);
    if (macro == null) {
      throw Faults.at(
          source, at, "no macro " + name + " is defined above; a procedure is invoked with 'call'");
    }
    if (macro.parameters().size() != arguments.size()) {
      throw Faults.at(
          source,
          at,
          "macro "
              + name
              + " takes "
              + macro.parameters().size()
              + " argument(s), not "
              + arguments.size());
    }
    expanded += Statement.flatten(macro.body()).size();
    if (expanded > MAX_EXPANDED) {
      throw new UnsupportedException(
          new Span(source, at, at), "macros expand to over " + MAX_EXPANDED + " statements");
    }
    Map<String, Expression> replacements = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      replacements.put(macro.parameters().get(i).name(), arguments.get(i));
    }
    return new Substitution(source, replacements, " of macro called at " + place(at))
        .block(macro.body());
  }

  private Statement simple(SimpleContext tree) {
    int at = at(tree);
    return switch (tree.start.getType()) {
      case PlusCalLexer.AWAIT -> new Await(syntax.expression(tree.expression()), at);
      case PlusCalLexer.PRINT -> new Print(syntax.expression(tree.expression()), at);
      case PlusCalLexer.ASSERT -> new Assert(syntax.expression(tree.expression()), place(at), at);
      case PlusCalLexer.RETURN -> new Return(at);
      case PlusCalLexer.GOTO -> new Goto(tree.stop.getText().replace("\"", ""), at);
      case PlusCalLexer.CALL ->
          new Call(tree.NAME().getText(), expressions(tree.arguments().expression()), at);
      default -> skip(at);
    };
  }

  private List<Expression> expressions(List<? extends ParserRuleContext> trees) {
    List<Expression> expressions = new ArrayList<>();
    for (ParserRuleContext tree : trees) {
      expressions.add(syntax.expression(tree));
    }
    return expressions;
  }

  private String place(int at) {
    Position position = source.position(at);
    return "line " + position.line() + ", column " + position.column();
  }

  private static Statement skip(int at) {
    return new Await(Expression.of("TRUE", at), at);
  }

  private static int at(ParserRuleContext tree) {
    return tree.start.getStartIndex();
  }
}
