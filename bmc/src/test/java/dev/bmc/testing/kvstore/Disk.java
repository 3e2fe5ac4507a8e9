package dev.bmc.testing.kvstore;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Files of entries, in memory. A crash loses some of what was not synced. */
final class Disk {
  /** A null value deletes the key. */
  record Entry(String key, String value) {}

  private static final class File {
    final List<Entry> entries = new ArrayList<>();
    int synced;
  }

  private final Map<String, File> files = new HashMap<>();
  private boolean failing;

  void failNextWrite() {
    failing = true;
  }

  void crash() {
    for (File file : files.values()) {
      file.synced = (file.synced + file.entries.size()) / 2;
      file.entries.subList(file.synced, file.entries.size()).clear();
    }
  }

  List<Entry> read(String name) {
    return files.containsKey(name) ? files.get(name).entries : List.of();
  }

  void create(String name) {
    files.put(name, new File());
  }

  void append(String name, Entry entry) throws IOException {
    writable(name).entries.add(entry);
  }

  void sync(String name) throws IOException {
    File file = writable(name);
    file.synced = file.entries.size();
  }

  /** Atomic and durable, but it does not sync the file's contents. */
  void rename(String from, String to) {
    files.put(to, files.remove(from));
  }

  private File writable(String name) throws IOException {
    if (failing) {
      failing = false;
      throw new IOException("cannot write " + name);
    }
    return files.computeIfAbsent(name, absent -> new File());
  }
}
