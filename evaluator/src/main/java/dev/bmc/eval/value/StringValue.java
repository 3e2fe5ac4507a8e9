package dev.bmc.eval.value;

/** Made by {@link Words#string}. */
public final class StringValue extends Word {
  StringValue(String text, int rank, int id) {
    super(0x2545f491, text, rank, id);
  }

  @Override
  StringValue withId(int newId) {
    return new StringValue(text(), rank, newId);
  }

  @Override
  public Kind kind() {
    return Kind.STRING;
  }

  /** It can be written as a record's field. */
  boolean isName() {
    boolean letter = false;
    for (int i = 0; i < text().length(); i++) {
      char c = text().charAt(i);
      if (c > 'z' || (c != '_' && !Character.isLetterOrDigit(c))) {
        return false;
      }
      letter |= Character.isLetter(c);
    }
    return letter;
  }

  @Override
  void print(StringBuilder out) {
    out.append('"');
    for (int i = 0; i < text().length(); i++) {
      char c = text().charAt(i);
      int escape = "\"\\\n\t\r\f".indexOf(c);
      if (escape < 0) {
        out.append(c);
      } else {
        out.append('\\').append("\"\\ntrf".charAt(escape));
      }
    }
    out.append('"');
  }
}
