package dev.bmc.explicit.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file of a log's pages. It is no channel, since an interrupt would close that. */
final class PageFile implements AutoCloseable {
  /** Where a page is. */
  record Extent(long start, int width) {}

  private final Path path;
  private final RandomAccessFile file;

  PageFile(Path directory) {
    try {
      path = Files.createTempFile(directory, "bmc-states", null);
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw new UncheckedIOException("cannot keep states in " + directory, e);
    }
    // Where an open file can be deleted, not even a killed process leaves it behind.
    path.toFile().delete();
  }

  synchronized Extent write(Log.Page page) {
    byte[] array = new byte[Log.Page.bytes(page.rows().width())];
    ByteBuffer bytes = buffer(array);
    bytes.asIntBuffer().put(page.parents());
    bytes.position(Log.PAGE * Integer.BYTES).asLongBuffer().put(page.rows().words());
    try {
      long start = file.length();
      file.seek(start);
      file.write(array);
      return new Extent(start, page.rows().width());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot keep states in " + path.getParent(), e);
    }
  }

  Log.Page read(Extent extent) {
    byte[] array = new byte[Log.Page.bytes(extent.width())];
    ByteBuffer bytes = buffer(array);
    try {
      synchronized (this) {
        file.seek(extent.start());
        file.readFully(array);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read states back from " + path.getParent(), e);
    }
    Log.Page page = new Log.Page(extent.width());
    bytes.asIntBuffer().get(page.parents());
    bytes.position(Log.PAGE * Integer.BYTES).asLongBuffer().get(page.rows().words());
    return page;
  }

  private static ByteBuffer buffer(byte[] array) {
    return ByteBuffer.wrap(array).order(ByteOrder.nativeOrder());
  }

  @Override
  public void close() {
    try {
      file.close();
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot delete " + path, e);
    }
  }
}
