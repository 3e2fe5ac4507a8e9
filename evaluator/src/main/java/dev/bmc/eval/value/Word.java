package dev.bmc.eval.value;

/** A string or a model value. Its place in the order of values comes from {@link Words}. */
public abstract sealed class Word extends Value permits StringValue, ModelValue {
  private final String text;
  final int rank;

  Word(int seed, String text, int rank, int id) {
    super(mix(seed + text.hashCode()), id);
    this.text = text;
    this.rank = rank;
  }

  public final String text() {
    return text;
  }

  abstract Word withId(int newId);

  @Override
  final boolean sameAs(Value other) {
    return other.kind() == kind() && text.equals(((Word) other).text);
  }

  @Override
  final int compareWithinKind(Value other) {
    Word word = (Word) other;
    return rank != word.rank ? Integer.compare(rank, word.rank) : text.compareTo(word.text);
  }
}
