package dev.bmc.eval.value;

/** Made by {@link Words#modelValue}. */
public final class ModelValue extends Word {
  ModelValue(String name, int rank, int id) {
    super(0x6c8e9cf5, name, rank, id);
  }

  @Override
  ModelValue withId(int newId) {
    return new ModelValue(text(), rank, newId);
  }

  @Override
  public Kind kind() {
    return Kind.MODEL_VALUE;
  }

  @Override
  void print(StringBuilder out) {
    out.append(text());
  }
}
