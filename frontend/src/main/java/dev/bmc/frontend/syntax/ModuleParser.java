package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.LayoutStream;
import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Parses TLA+ text. After an error it resumes at the next unit, and so reports several. */
public final class ModuleParser {
  private final List<CommonToken> all;
  private final Tokens tokens;
  private final LayoutStream stream;
  private final TlaErrors errors;
  private final TlaParser parser;
  private final Annotations annotations;
  private final UnitReader reader;
  private final Problems problems = new Problems(InputException.Kind.SYNTAX);
  private int nesting;

  private ModuleParser(Source source, int start) {
    all = Tokenizer.tokenize(source, start);
    tokens = new Tokens(source);
    stream = new LayoutStream(all);
    errors = new TlaErrors(tokens, stream);
    annotations = new Annotations(source, all);
    reader = new UnitReader(tokens, annotations);
    parser = new DepthLimitedParser();
    parser.setErrorHandler(errors);
  }

  /** The first module of a file. */
  public static ParsedModule parse(Source source) {
    int header = ModuleFinder.find(source.text(), 0, null);
    if (header < 0) {
      String hint = source.text().indexOf('\0') < 0 ? "" : "; save the file as UTF-8";
      throw Tokens.error(
          new Span(source, 0, 0), "Expected a line such as ---- MODULE Name ----" + hint);
    }
    return new ModuleParser(source, header).outermostModule();
  }

  /** The module of that name among those that follow {@code first} in its file, if there is one. */
  public static @Nullable ParsedModule parseFollowing(ParsedModule first, String name) {
    Source source = first.module().name().span().source();
    int header = ModuleFinder.find(source.text(), first.end(), name);
    return header < 0 ? null : new ModuleParser(source, header).outermostModule();
  }

  /** A text that is one expression. */
  public static Node parseExpression(Source source) {
    ModuleParser parser = new ModuleParser(source, 0);
    TlaParser.ExpressionContext expression = parser.parser.expression();
    if (parser.stream.LA(1) != Token.EOF) {
      throw parser.errors.expected("the end of the expression");
    }
    return parser.reader.expression(expression);
  }

  private ParsedModule outermostModule() {
    Unit.Module module = module();
    problems.throwIfAny();
    Set<String> identifiers = new LinkedHashSet<>();
    for (Token token : all) {
      if (token.getType() == TlaLexer.NAME) {
        identifiers.add(tokens.text(token));
      }
    }
    int end = all.get(all.size() - 1).getStartIndex();
    return new ParsedModule(module, annotations.aliases(), identifiers, end);
  }

  private Unit.Module module() {
    TlaParser.HeaderContext header = parser.header();
    descend(header.start);
    List<Name> extended = new ArrayList<>();
    for (Token name : header.extended) {
      extended.add(tokens.name(name));
    }
    List<Unit> units = new ArrayList<>();
    while (stream.LA(1) != TlaLexer.MODULE_END && stream.LA(1) != Token.EOF) {
      if (stream.LA(1) != TlaLexer.DASHES) {
        unit(units);
      } else if (all.get(stream.index() + 1).getType() == TlaLexer.MODULE) {
        units.add(module());
      } else {
        stream.consume();
      }
    }
    if (stream.LA(1) == Token.EOF) {
      problems.add(errors.expected("a line of ==== to end the module"));
    } else {
      stream.consume();
    }
    nesting--;
    return new Unit.Module(tokens.name(header.moduleName), extended, units);
  }

  private void unit(List<Unit> units) {
    Token first = stream.LT(1);
    try {
      if (!startsUnit(first.getType())) {
        throw strayToken(first);
      }
      reader.read(parser.unit(), units);
    } catch (InputException e) {
      problems.add(e);
      stream.resumeAt(nextUnit(first));
    }
  }

  private InputException strayToken(Token token) {
    Span span = tokens.span(token);
    if (token.getType() == TlaLexer.EXTENDS) {
      return Tokens.error(span, "EXTENDS must come directly after the module's header, once");
    } else if (token.getType() == TlaLexer.NAME
        && all.get(token.getTokenIndex() + 1).getType() == TlaLexer.EQUALS
        && token.getCharPositionInLine() == 0) {
      return Tokens.error(span, "A definition needs '==', not '='");
    }
    return errors.expected("an operator, a definition or a declaration");
  }

  /** What is indented further than the failed unit is taken to belong to it. */
  private int nextUnit(Token failed) {
    int column = startsUnit(failed.getType()) ? failed.getCharPositionInLine() : 0;
    for (int i = Math.max(stream.index(), failed.getTokenIndex() + 1); ; i++) {
      Token token = all.get(i);
      int type = token.getType();
      if (type == Token.EOF
          || type == TlaLexer.MODULE_END
          || type == TlaLexer.DASHES
          || (startsUnit(type) && token.getCharPositionInLine() <= column)) {
        return i;
      }
    }
  }

  private static boolean startsUnit(int type) {
    return switch (type) {
      case TlaLexer.DEFINITION, TlaLexer.CONSTANT, TlaLexer.VARIABLE, TlaLexer.RECURSIVE -> true;
      case TlaLexer.LOCAL, TlaLexer.INSTANCE, TlaLexer.USE -> true;
      case TlaLexer.ASSUME, TlaLexer.ASSUMPTION, TlaLexer.THEOREM -> true;
      default -> false;
    };
  }

  private void descend(Token token) {
    if (++nesting > Limits.NESTING) {
      throw Limits.tooDeep(tokens.span(token));
    }
  }

  private final class DepthLimitedParser extends TlaParser {
    DepthLimitedParser() {
      super(stream);
    }

    @Override
    public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
      super.enterRule(rule, state, ruleIndex);
      if (nests(rule)) {
        descend(rule.start);
      }
    }

    @Override
    public void exitRule() {
      if (nests(_ctx)) {
        nesting--;
      }
      super.exitRule();
    }

    private boolean nests(ParserRuleContext rule) {
      return rule instanceof ExpressionContext || rule instanceof SubscriptContext;
    }
  }
}
