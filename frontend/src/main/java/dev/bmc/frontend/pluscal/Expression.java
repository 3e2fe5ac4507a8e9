package dev.bmc.frontend.pluscal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A TLA+ expression as a run of words that remember their layout, since alignment has meaning. */
final class Expression {
  enum Role {
    /** A name that may be a variable or a macro's parameter; a record's field is not. */
    NAME,
    /** A process's own part of {@code pc} or {@code stack}; the user's text means the whole. */
    CONTROL,
    OPEN,
    CLOSE,
    /** A symbol that may bind more loosely than {@code =}. */
    OPERATOR,
    OTHER
  }

  /** Its line and its columns from and to are those of the user's file. */
  record Place(int line, int from, int to) {}

  /** A token, or a macro's argument that stands in parentheses where its parameter was. */
  record Word(String text, Role role, int offset, Place place, @Nullable Expression argument) {}

  /** Writes what follows a name: a prime, a subscript. */
  interface Decorator {
    void decorate(Word name, Text out);
  }

  private final List<Word> words;
  private final long size;

  Expression(List<Word> words) {
    this.words = List.copyOf(words);
    long count = 0;
    for (Word word : words) {
      count += word.argument() == null ? 1 : word.argument().size;
    }
    this.size = count;
  }

  /** Builds an expression that the user did not write, on one line. */
  static final class Builder {
    private final List<Word> words = new ArrayList<>();
    private final int offset;

    Builder(int offset) {
      this.offset = offset;
    }

    Builder add(String text, Role role) {
      words.add(new Word(text, role, offset, new Place(0, 0, 0), null));
      return this;
    }

    Builder add(String text) {
      return add(text, Role.OTHER);
    }

    Expression build() {
      return new Expression(words);
    }
  }

  static Expression of(String text, int offset) {
    return new Builder(offset).add(text).build();
  }

  /** How many words it has when written out. */
  long size() {
    return size;
  }

  Word first() {
    return words.get(0);
  }

  Expression rest() {
    return new Expression(words.subList(1, words.size()));
  }

  boolean isTrue() {
    return size == 1 && first().text().equals("TRUE");
  }

  Expression substitute(Map<String, Expression> replacements) {
    List<Word> result = new ArrayList<>();
    for (Word word : words) {
      Expression replacement =
          word.argument() != null
              ? word.argument().substitute(replacements)
              : word.role() == Role.NAME ? replacements.get(word.text()) : null;
      if (replacement == null) {
        result.add(word);
      } else if (replacement.size == 1) {
        Word only = replacement.first();
        result.add(new Word(only.text(), only.role(), word.offset(), word.place(), null));
      } else if (words.size() == 1) {
        return replacement;
      } else {
        result.add(new Word("", Role.OTHER, word.offset(), word.place(), replacement));
      }
    }
    return new Expression(result);
  }

  /** Writes it so that it can follow {@code =} or {@code \in}. */
  void writeOperand(Text out, Decorator decorator) {
    int depth = 0;
    boolean loose = false;
    for (Word word : words) {
      depth += word.role() == Role.OPEN ? 1 : word.role() == Role.CLOSE ? -1 : 0;
      loose |= depth == 0 && word.role() == Role.OPERATOR;
    }
    write(out.add(loose ? "(" : ""), decorator);
    out.add(loose ? ")" : "");
  }

  /**
   * Writes it right of the current column. Words only ever move right, and a line moves as far as
   * the word above its start did, so each word keeps its side of every bullet.
   */
  void write(Text out, Decorator decorator) {
    int leftmost = Integer.MAX_VALUE;
    for (Word word : words) {
      leftmost = Math.min(leftmost, word.place().from());
    }
    boolean oneLine =
        words.isEmpty() || first().place().line() == words.get(words.size() - 1).place().line();
    int margin = out.column() - leftmost;
    Deque<Shift> above = new ArrayDeque<>();
    Place previous = null;
    for (Word word : words) {
      Place place = word.place();
      if (previous == null) {
        out.padTo(margin + place.from());
      } else if (previous.line() == place.line()) {
        out.add(" ".repeat(place.from() - previous.to()));
      } else {
        while (!above.isEmpty() && above.getFirst().column() > place.from()) {
          above.pop();
        }
        out.line(place.from() + (above.isEmpty() ? margin : above.getFirst().distance()));
      }
      if (!oneLine) {
        if (previous != null && previous.line() == place.line()) {
          out.padTo(place.from() + above.getFirst().distance());
        }
        above.push(new Shift(place.from(), out.column() - place.from()));
      }
      write(word, out, decorator);
      previous = place;
    }
  }

  private record Shift(int column, int distance) {}

  private static void write(Word word, Text out, Decorator decorator) {
    if (word.argument() != null) {
      word.argument().write(out.add("(", word.offset()), decorator);
      out.add(")", word.offset());
      return;
    }
    out.add(word.text(), word.offset());
    if (word.role() == Role.NAME || word.role() == Role.CONTROL) {
      decorator.decorate(word, out);
    }
  }
}
