package dev.bmc.explicit.checkpoint;

import dev.bmc.eval.Evaluator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Turns a vector of values, such as a state, into bytes and back. Equal vectors have equal bytes in
 * every process that checks the same model. For one thread.
 */
public final class ValueCodec {
  private final Evaluator evaluator;
  private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
  private final Encoder encoder;

  public ValueCodec(Evaluator evaluator) {
    this.evaluator = evaluator;
    encoder = new Encoder(buffer, evaluator.pool());
  }

  public byte[] encode(int[] ids) {
    buffer.reset();
    encoder.restart();
    try {
      encoder.number(ids.length);
      for (int id : ids) {
        encoder.value(id);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return buffer.toByteArray();
  }

  public int[] decode(byte[] bytes) {
    Decoder decoder =
        new Decoder(new ByteArrayInputStream(bytes), evaluator.pool(), evaluator.words());
    try {
      int[] ids = new int[decoder.count()];
      for (int i = 0; i < ids.length; i++) {
        ids[i] = decoder.value();
      }
      return ids;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
