package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.source.Source;
import dev.bmc.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Apalache's {@code @type: T;} and {@code @typeAlias: a = T;} comments, unparsed. */
final class Annotations {
  private final Source source;
  private final Map<Integer, Span> typeBeforeToken = new HashMap<>();
  private final List<Span> aliases = new ArrayList<>();

  /** Comments are whatever lies between two tokens. */
  Annotations(Source source, List<? extends Token> tokens) {
    this.source = source;
    String text = source.text();
    int at = text.indexOf("@type", tokens.get(0).getStartIndex());
    for (int i = 1; i < tokens.size() && at >= 0; i++) {
      int gapStart = tokens.get(i - 1).getStopIndex() + 1;
      int gapEnd = tokens.get(i).getStartIndex();
      while (at >= 0 && at < gapEnd) {
        boolean alias = text.startsWith("@typeAlias", at);
        Span content = at < gapStart ? null : content(at + (alias ? 10 : 5), gapEnd);
        if (content != null && alias) {
          aliases.add(content);
        } else if (content != null && !trailsName(tokens.get(i - 1), at, gapEnd)) {
          typeBeforeToken.put(i, content);
        }
        at = text.indexOf("@type", content == null ? at + 1 : content.end());
      }
    }
  }

  /** A remark after a name, at the end of its line, is not about what the next line declares. */
  private boolean trailsName(Token previous, int at, int nextToken) {
    int lineEnd = source.text().indexOf('\n', previous.getStopIndex());
    return previous.getType() == TlaLexer.NAME && at < lineEnd && lineEnd < nextToken;
  }

  @Nullable Span typeBefore(Token token) {
    return typeBeforeToken.get(token.getTokenIndex());
  }

  List<Span> aliases() {
    return aliases;
  }

  /** What stands between {@code :} and {@code ;}, or between {@code ("} and {@code "}. */
  private @Nullable Span content(int from, int limit) {
    String text = source.text();
    int start = from;
    while (start < limit && text.charAt(start) == ' ') {
      start++;
    }
    boolean quoted = text.startsWith("(\"", start);
    if (start >= limit || !(quoted || text.charAt(start) == ':')) {
      return null;
    }
    start += quoted ? 2 : 1;
    int end = start;
    for (boolean remark = false; end < limit && !text.startsWith("*)", end); end++) {
      char c = text.charAt(end);
      remark = c != '\n' && (remark || text.startsWith("//", end));
      if (!remark && c == (quoted ? '"' : ';')) {
        break;
      }
    }
    return new Span(source, start, end);
  }
}
