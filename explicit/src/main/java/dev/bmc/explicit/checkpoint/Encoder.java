package dev.bmc.explicit.checkpoint;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.ModelValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.eval.value.Word;
import dev.bmc.explicit.store.Ints;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Writes numbers and values in a form that does not depend on the ids of one run. */
public final class Encoder {
  private final OutputStream out;
  private final ValuePool pool;

  /** By id: how many values had been written when this one was finished; else 0. */
  private int[] numbers;

  private final Ints written = new Ints();

  Encoder(OutputStream out, ValuePool pool) {
    this.out = out;
    this.pool = pool;
    numbers = new int[pool.size()];
  }

  /** Seven bits a byte, the lowest first. */
  public void number(long natural) throws IOException {
    long rest = natural;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write((int) rest | 0x80);
    }
    out.write((int) rest);
  }

  /** The number of an earlier value, or 0 and the value. */
  public void value(int id) throws IOException {
    if (id >= numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * pool.size());
    }
    number(numbers[id]);
    if (numbers[id] == 0) {
      define(pool.value(id));
      written.add(id);
      numbers[id] = written.size();
    }
  }

  /** What follows refers to nothing that came before. */
  void restart() {
    while (written.size() > 0) {
      numbers[written.removeLast()] = 0;
    }
  }

  private void define(Value value) throws IOException {
    if (value instanceof BoolValue bool) {
      number(bool.value() ? Tag.TRUE : Tag.FALSE);
    } else if (value instanceof IntValue integer) {
      number(Tag.INTEGER);
      bytes(integer.value().toByteArray());
    } else if (value instanceof Word word) {
      number(word instanceof ModelValue ? Tag.MODEL_VALUE : Tag.STRING);
      ByteBuffer text = ByteBuffer.allocate(Character.BYTES * word.text().length());
      text.asCharBuffer().put(word.text());
      bytes(text.array());
    } else if (value instanceof FunctionValue function) {
      number(Tag.FUNCTION);
      value(pool.id(function.domain()));
      values(function.values());
    } else {
      FiniteSet set = (FiniteSet) value;
      number(Tag.SET);
      number(set.size());
      values(set);
    }
  }

  private void values(Iterable<Value> parts) throws IOException {
    for (Value part : parts) {
      value(pool.id(part));
    }
  }

  private void bytes(byte[] bytes) throws IOException {
    number(bytes.length);
    out.write(bytes);
  }
}
