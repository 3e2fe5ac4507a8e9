package dev.bmc.frontend.syntax;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.grammar.CfgLexer;
import dev.bmc.frontend.grammar.CfgParser;
import dev.bmc.frontend.grammar.CfgParser.AssignmentContext;
import dev.bmc.frontend.grammar.CfgParser.EntryContext;
import dev.bmc.frontend.grammar.CfgParser.ValueContext;
import dev.bmc.frontend.grammar.CfgParser.ValuesContext;
import dev.bmc.frontend.grammar.Characters;
import dev.bmc.frontend.source.InputException;
import dev.bmc.frontend.source.Limits;
import dev.bmc.frontend.source.Problems;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import dev.bmc.frontend.source.Spelling;
import dev.bmc.frontend.syntax.Config.Section;
import dev.bmc.frontend.syntax.Node.Name;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Parses a cfg. After an error it resumes at the next keyword, and so reports several. */
public final class ConfigParser extends ErrorReporter {
  private final Tokens tokens;
  private final CommonTokenStream stream;
  private final Problems problems = new Problems(InputException.Kind.CONFIG);
  private final List<Config.Assignment> assignments = new ArrayList<>();
  private final List<Config.Entry> entries = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private final Set<Section> seen = EnumSet.noneOf(Section.class);

  private ConfigParser(Source source) {
    tokens = new Tokens(source);
    CfgLexer lexer = new CfgLexer(new Characters(source.text(), 0));
    List<Token> all = new ArrayList<>();
    for (int type = 0; type != Token.EOF; ) {
      CommonToken token = (CommonToken) lexer.nextToken();
      type = token.getType();
      if (type == CfgLexer.UNCLOSED_COMMENT) {
        throw new InputException(
            InputException.Kind.CONFIG, tokens.span(token), "This comment is never closed with *)");
      } else if (type == CfgLexer.NAME) {
        token.setType(typeOfWord(tokens.text(token)));
      }
      all.add(token);
    }
    stream = new CommonTokenStream(new ListTokenSource(all));
    stream.fill();
  }

  private static int typeOfWord(String word) {
    if (word.equals("CONSTANT") || word.equals("CONSTANTS")) {
      return CfgLexer.CONSTANT;
    }
    return section(word) == null ? CfgLexer.NAME : CfgLexer.SECTION;
  }

  public static Config parse(Source source) {
    return new ConfigParser(source).config();
  }

  /** A hint for a word that is taken for a name, but looks like a keyword; otherwise empty. */
  public static String keywordHint(String word) {
    List<String> keywords = new ArrayList<>(List.of("CONSTANT", "CONSTANTS"));
    keywords.addAll(List.of("INVARIANTS", "PROPERTIES", "CONSTRAINTS"));
    for (Section section : Section.values()) {
      keywords.add(section.name());
    }
    return Spelling.hint(word, keywords);
  }

  private Config config() {
    checkNesting();
    CfgParser parser = new CfgParser(stream);
    parser.setErrorHandler(this);
    while (stream.LA(1) != Token.EOF) {
      int start = stream.index();
      try {
        entry(parser.entry());
      } catch (InputException e) {
        problems.add(e);
        while (stream.LA(1) != Token.EOF && (stream.index() == start || !isKeyword(stream.LA(1)))) {
          stream.consume();
        }
      }
    }
    problems.throwIfAny();
    return new Config(assignments, entries, words);
  }

  private void checkNesting() {
    int depth = 0;
    for (Token token : stream.getTokens()) {
      int type = token.getType();
      if (type == CfgLexer.RBRACE || type == CfgLexer.RANGLE) {
        depth = Math.max(0, depth - 1);
      } else if ((type == CfgLexer.LBRACE || type == CfgLexer.LANGLE) && ++depth > Limits.NESTING) {
        throw Limits.tooDeep(tokens.span(token));
      }
    }
  }

  private static boolean isKeyword(int type) {
    return type == CfgLexer.CONSTANT || type == CfgLexer.SECTION;
  }

  private void entry(EntryContext entry) {
    if (entry.start.getType() == CfgLexer.CONSTANT) {
      for (AssignmentContext assignment : entry.assignment()) {
        assignments.add(assignment(assignment));
      }
      return;
    }
    Section section = requireNonNull(section(tokens.text(entry.start)));
    if (section.takesOneName()) {
      if (!seen.add(section)) {
        throw Tokens.error(tokens.span(entry.start), section + " is given twice");
      } else if (entry.names.isEmpty()) {
        throw Tokens.error(tokens.span(entry.start), "Expected a name after " + section);
      } else if (entry.names.size() > 1) {
        throw found(entry.names.get(1), "a keyword, as " + section + " takes one name");
      }
    }
    for (Token token : entry.names) {
      Name name = tokens.name(token);
      if (section == Section.CHECK_DEADLOCK && !isBoolean(name.text())) {
        throw found(token, "TRUE or FALSE");
      }
      entries.add(new Config.Entry(section, name));
    }
  }

  private static boolean isBoolean(String word) {
    return word.equals("TRUE") || word.equals("FALSE");
  }

  private static @Nullable Section section(String word) {
    return switch (word) {
      case "INIT", "NEXT", "SPECIFICATION", "SYMMETRY", "VIEW", "ALIAS", "CHECK_DEADLOCK" ->
          Section.valueOf(word);
      case "INVARIANT", "INVARIANTS" -> Section.INVARIANT;
      case "PROPERTY", "PROPERTIES" -> Section.PROPERTY;
      case "CONSTRAINT", "CONSTRAINTS" -> Section.CONSTRAINT;
      case "ACTION_CONSTRAINT", "ACTION_CONSTRAINTS", "ACTION-CONSTRAINT", "ACTION-CONSTRAINTS" ->
          Section.ACTION_CONSTRAINT;
      case "POSTCONDITION", "POSTCONDITIONS" -> Section.POSTCONDITION;
      default -> null;
    };
  }

  private Config.Assignment assignment(AssignmentContext assignment) {
    Name module = assignment.module == null ? null : tokens.name(assignment.module);
    List<Node> arguments = values(assignment.values());
    boolean replacement = assignment.replacement != null;
    Node value;
    if (replacement) {
      Name name = tokens.name(assignment.replacement);
      if (!arguments.isEmpty()) {
        throw Tokens.error(name.span(), "'<-' replaces a whole operator; leave out the arguments");
      }
      value = Node.Reference.to(name.text(), List.of(), name.span());
    } else {
      value = value(assignment.value());
    }
    return new Config.Assignment(
        tokens.name(assignment.start), arguments, module, value, replacement);
  }

  private List<Node> values(@Nullable ValuesContext list) {
    List<Node> values = new ArrayList<>();
    if (list != null) {
      for (ValueContext value : list.value()) {
        values.add(value(value));
      }
    }
    return values;
  }

  private Node value(ValueContext value) {
    Span span = tokens.span(value);
    return switch (value.start.getType()) {
      case CfgLexer.NUMBER -> ExpressionReader.numeral(span);
      case CfgLexer.STRING -> new Node.Text(word(tokens.unquote(value.start)), span);
      case CfgLexer.NAME -> Node.Reference.to(word(span.text()), List.of(), span);
      case CfgLexer.LBRACE -> new Node.Form(Node.Shape.SET, values(value.values()), span);
      default -> new Node.Form(Node.Shape.TUPLE, values(value.values()), span);
    };
  }

  private String word(String word) {
    if (!isBoolean(word)) {
      words.add(word);
    }
    return word;
  }

  @Override
  InputException unexpected(Parser parser) {
    IntervalSet types = parser.getExpectedTokens();
    Token token = parser.getCurrentToken();
    if (types.contains(CfgLexer.CONSTANT)) {
      return found(token, "a keyword such as CONSTANT, SPECIFICATION or INVARIANT");
    } else if (types.contains(CfgLexer.EQUALS) && stream.LA(-1) == CfgLexer.OPERATOR) {
      return found(stream.LT(-1), "a name");
    } else if (types.contains(CfgLexer.EQUALS)) {
      Name name = tokens.name(stream.LT(-1));
      return Tokens.error(
          name.span(),
          "Expected '=' or '<-' after '" + name.text() + "'" + keywordHint(name.text()));
    } else if (types.contains(CfgLexer.NUMBER)) {
      return found(token, "a number, string, model value, set or tuple");
    }
    return found(
        token,
        types.contains(CfgLexer.NAME)
            ? "a name"
            : CfgLexer.VOCABULARY.getDisplayName(types.getMinElement()));
  }

  private InputException found(Token token, String expected) {
    Span span = tokens.span(token);
    String message =
        switch (token.getType()) {
          case Token.EOF -> "Expected " + expected + ", found the end of the file";

          case CfgLexer.OPERATOR ->
              span.text().startsWith("#") || span.text().startsWith("//")
                  ? "A comment in a cfg starts with \\*"
                  : "A cfg holds no expressions; define this value in the spec and name it with '<-'";
          default ->
              "Expected " + expected + ", found '" + span.text() + "'" + keywordHint(span.text());
        };
    return Tokens.error(span, message);
  }
}
