package dev.bmc.testing.kvstore;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A log-structured key-value store: an append-only log, and an index rebuilt from it. */
final class LogStore {
  private final Disk disk;
  private final boolean syncsBeforeRename;
  private final Map<String, String> index = new TreeMap<>();

  /** Without the sync, a crash after compaction loses data that was already durable. */
  LogStore(Disk disk, boolean syncsBeforeRename) {
    this.disk = disk;
    this.syncsBeforeRename = syncsBeforeRename;
    disk.read("log").forEach(this::apply);
  }

  Optional<String> get(String key) {
    return Optional.ofNullable(index.get(key));
  }

  /** A null value deletes the key. */
  void put(String key, String value) throws IOException {
    Disk.Entry entry = new Disk.Entry(key, value);
    disk.append("log", entry);
    apply(entry);
  }

  void sync() throws IOException {
    disk.sync("log");
  }

  void compact() throws IOException {
    disk.create("next");
    for (Map.Entry<String, String> live : index.entrySet()) {
      disk.append("next", new Disk.Entry(live.getKey(), live.getValue()));
    }
    if (syncsBeforeRename) {
      disk.sync("next");
    }
    disk.rename("next", "log");
  }

  private void apply(Disk.Entry entry) {
    index.compute(entry.key(), (key, old) -> entry.value());
  }
}
