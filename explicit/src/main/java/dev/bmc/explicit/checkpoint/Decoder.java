package dev.bmc.explicit.checkpoint;

import dev.bmc.eval.value.BoolValue;
import dev.bmc.eval.value.FiniteSet;
import dev.bmc.eval.value.FunctionValue;
import dev.bmc.eval.value.IntValue;
import dev.bmc.eval.value.Value;
import dev.bmc.eval.value.ValuePool;
import dev.bmc.eval.value.Words;
import dev.bmc.explicit.store.Ints;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder {
  private final InputStream in;
  private final ValuePool pool;
  private final Words words;
  private final Ints ids = new Ints();

  Decoder(InputStream in, ValuePool pool, Words words) {
    this.in = in;
    this.pool = pool;
    this.words = words;
  }

  public long number() throws IOException {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      int part = in.read();
      if (part < 0) {
        throw new EOFException("it ends too soon");
      }
      number |= (part & 0x7fL) << shift;
      if (part < 0x80) {
        return number;
      }
    }
  }

  public int count() throws IOException {
    return (int) number();
  }

  /** The id of the next value. */
  public int value() throws IOException {
    int number = count();
    if (number > 0) {
      return ids.get(number - 1);
    }
    ids.add(pool.id(definition()));
    return ids.last();
  }

  private Value definition() throws IOException {
    int tag = count();
    return switch (tag) {
      case Tag.FALSE, Tag.TRUE -> BoolValue.of(tag == Tag.TRUE);
      case Tag.INTEGER -> IntValue.of(new BigInteger(in.readNBytes(count())));
      case Tag.STRING -> words.string(text());
      case Tag.MODEL_VALUE -> words.modelValue(text());
      case Tag.SET -> FiniteSet.of(values(count()));
      case Tag.FUNCTION -> {
        FiniteSet domain = (FiniteSet) pool.value(value());
        yield FunctionValue.of(domain, values(domain.size()));
      }
      default -> throw new IOException("it holds a value of unknown kind " + tag);
    };
  }

  private String text() throws IOException {
    return ByteBuffer.wrap(in.readNBytes(count())).asCharBuffer().toString();
  }

  private Value[] values(int count) throws IOException {
    Value[] values = new Value[count];
    for (int i = 0; i < count; i++) {
      values[i] = pool.value(value());
    }
    return values;
  }
}
