package dev.bmc.explicit.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bmc.eval.Evaluator;
import dev.bmc.frontend.model.Model;
import dev.bmc.frontend.source.InputException;
import it.unimi.dsi.fastutil.io.FastBufferedInputStream;
import it.unimi.dsi.fastutil.io.FastBufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * The envelope of a checkpoint: a signature, a version, the model's digest, the contents, and a
 * checksum. It uses streams and not channels, since it is also written after an interrupt.
 */
public final class CheckpointFile {
  private static final String SIGNATURE = "bmc checkpoint\n";
  private static final int VERSION = 1;

  /** Produces the contents. */
  public interface Writer {
    void write(Encoder out) throws IOException;
  }

  /** Consumes the contents. */
  public interface Reader {
    void read(Decoder in) throws IOException;
  }

  private final Path directory;
  private final Path path;
  private final Evaluator evaluator;
  private final byte[] digest;

  public CheckpointFile(Path directory, Evaluator evaluator, Model model) {
    this.directory = directory;
    this.path = directory.resolve("checkpoint.bmc");
    this.evaluator = evaluator;
    this.digest = ModelDigest.of(model);
  }

  public Path path() {
    return path;
  }

  /** Fails now, and not hours later, if a new search cannot or must not write here. */
  public void prepare() {
    if (Files.exists(path)) {
      throw refusal("already exists; continue it with --resume, or delete it");
    }
    try {
      Files.createDirectories(directory);
      Files.delete(Files.createTempFile(directory, null, null));
    } catch (IOException e) {
      throw refusal("cannot be written: " + directory + " is no writable folder");
    }
  }

  /** Replaces the file in one step, once the new one is whole and on disk. */
  public void write(Writer contents) {
    Path draft = directory.resolve("checkpoint.part");
    try {
      try (FileOutputStream file = new FileOutputStream(draft.toFile())) {
        CRC32 checksum = new CRC32();
        OutputStream out = new FastBufferedOutputStream(new CheckedOutputStream(file, checksum));
        out.write(SIGNATURE.getBytes(US_ASCII));
        out.write(VERSION);
        out.write(digest);
        contents.write(new Encoder(out, evaluator.pool()));
        out.flush();
        new DataOutputStream(file).writeInt((int) checksum.getValue());
        file.getFD().sync();
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      draft.toFile().delete();
      throw new UncheckedIOException("cannot write the checkpoint " + path, e);
    }
  }

  /** The contents are read only if the file is whole and belongs to this model. */
  public void read(Reader contents) {
    if (!Files.exists(path)) {
      throw refusal("does not exist");
    }
    try (InputStream in = new FastBufferedInputStream(new FileInputStream(path.toFile()))) {
      if (!new String(in.readNBytes(SIGNATURE.length()), US_ASCII).equals(SIGNATURE)) {
        throw refusal("is damaged, or is no checkpoint");
      }
      if (!isWhole()) {
        throw refusal("is damaged: its checksum is wrong");
      }
      int version = in.read();
      if (version != VERSION) {
        throw refusal("has format " + version + ", and this bmc reads format " + VERSION);
      }
      if (!Arrays.equals(in.readNBytes(digest.length), digest)) {
        throw refusal("belongs to another spec, cfg or set of constants");
      }
      contents.read(new Decoder(in, evaluator.pool(), evaluator.words()));
    } catch (IOException e) {
      throw refusal("cannot be read: " + e.getMessage());
    }
  }

  private boolean isWhole() throws IOException {
    try (InputStream file = new FileInputStream(path.toFile())) {
      CRC32 checksum = new CRC32();
      new CheckedInputStream(file, checksum).skipNBytes(Files.size(path) - Integer.BYTES);
      return new DataInputStream(file).readInt() == (int) checksum.getValue();
    }
  }

  private InputException refusal(String fact) {
    return new InputException(
        InputException.Kind.CONFIG, null, "the checkpoint " + path + " " + fact);
  }
}
