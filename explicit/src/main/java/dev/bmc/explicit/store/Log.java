package dev.bmc.explicit.store;

import static java.util.Objects.requireNonNull;

import dev.bmc.frontend.source.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A long list of rows, each with the number of the state that it came from. One thread changes its
 * size; then any may fill and read different entries. Its first pages may be on disk.
 */
public final class Log {
  public static final int NO_PARENT = -1;

  static final int PAGE = 1 << 10;

  static final class Page {
    private final Rows rows;
    private final int[] parents = new int[PAGE];

    Page(int width) {
      rows = new Rows(new long[PAGE * width], width);
    }

    static int bytes(int width) {
      return PAGE * (Integer.BYTES + width * Long.BYTES);
    }

    Rows rows() {
      return rows;
    }

    int[] parents() {
      return parents;
    }
  }

  /** One thread's access to the entries. It keeps the page that it last fetched from disk. */
  public final class Reader {
    private int number = -1;
    private @Nullable Page fetched;

    /** The rows among which an entry is, at its {@link Log#offset}. */
    public Rows rows(int entry) {
      return page(entry / PAGE).rows;
    }

    public int parent(int entry) {
      return page(entry / PAGE).parents[offset(entry)];
    }

    public int[] read(int entry, Cursor cursor) {
      return cursor.read(rows(entry), offset(entry));
    }

    private Page page(int wanted) {
      if (wanted >= evicted.size()) {
        return pages.get(wanted - evicted.size());
      }
      if (wanted != number || fetched == null) {
        fetched = requireNonNull(file).read(evicted.get(wanted));
        number = wanted;
      }
      return fetched;
    }
  }

  private final List<PageFile.Extent> evicted = new ArrayList<>();
  private final List<Page> pages = new ArrayList<>();
  private @Nullable PageFile file;
  private int size;
  private int width = 1;

  public int size() {
    return size;
  }

  public Reader reader() {
    return new Reader();
  }

  public static int offset(int entry) {
    return entry & (PAGE - 1);
  }

  /** Adds entries that are yet to be set, with rows at most so wide. */
  public void extend(int count, int widest) {
    if (size + count < 0) {
      throw new UnsupportedException(null, "a search holds at most 2^31 states or steps");
    }
    width = Math.max(width, widest);
    if (offset(size) != 0) {
      resident(size).rows.widen(width);
    }
    while ((long) (evicted.size() + pages.size()) * PAGE < size + count) {
      pages.add(new Page(width));
    }
    size += count;
  }

  public void set(int entry, Rows source, int from, int parent) {
    Page page = resident(entry);
    page.rows.set(offset(entry), source, from);
    page.parents[offset(entry)] = parent;
  }

  /** Both entries are in memory. */
  void copy(int from, int to) {
    Page page = resident(from);
    resident(to).rows.widen(page.rows.width());
    set(to, page.rows, offset(from), page.parents[offset(from)]);
  }

  void truncate(int count) {
    size = count;
    pages.subList((int) ((size + PAGE - 1L) / PAGE) - evicted.size(), pages.size()).clear();
  }

  /** Moves the full pages to a file, always the same one. */
  void evict(PageFile destination) {
    file = destination;
    List<Page> full = pages.subList(0, size / PAGE - evicted.size());
    List<PageFile.Extent> extents = new ArrayList<>();
    for (Page page : full) {
      extents.add(destination.write(page));
    }
    evicted.addAll(extents);
    full.clear();
  }

  /** An upper bound on the memory that it takes. */
  long bytes() {
    return (long) pages.size() * Page.bytes(width);
  }

  private Page resident(int entry) {
    return pages.get(entry / PAGE - evicted.size());
  }
}
