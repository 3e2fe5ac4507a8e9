package dev.bmc.explicit;

import dev.bmc.explicit.checkpoint.CheckpointFile;
import dev.bmc.explicit.checkpoint.Decoder;
import dev.bmc.explicit.checkpoint.Encoder;
import dev.bmc.explicit.store.Cursor;
import dev.bmc.explicit.store.Log;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Saves a search as it stood after its last whole wave, and restores it. */
final class Checkpointer {
  private final Search search;
  private final Storage.Checkpoints settings;
  private final CheckpointFile file;
  private long lastSave = System.nanoTime();

  /** The search has all its initial states, or all the states of the checkpoint. */
  private boolean underWay;

  private boolean saved;

  Checkpointer(Search search, Storage.Checkpoints settings) {
    this.search = search;
    this.settings = settings;
    file = new CheckpointFile(settings.directory(), search.plan.evaluator(), search.plan.model());
  }

  void start() {
    if (settings.resume()) {
      file.read(this::restore);
      saved = true;
    } else {
      file.prepare();
      search.addInitialStates();
    }
    underWay = true;
  }

  /** Null while there is nothing to resume. */
  @Nullable Path path() {
    return saved ? file.path() : null;
  }

  void saveIfDue() {
    if (System.nanoTime() - lastSave >= settings.interval().toNanos()) {
      save();
    }
  }

  /** A search that has met a violation is not saved: resuming it must meet that again. */
  void save() {
    if (underWay && !search.ended()) {
      file.write(this::write);
      saved = true;
      lastSave = System.nanoTime();
    }
  }

  private void write(Encoder out) throws IOException {
    Counts counts = search.counts();
    out.number(counts.generated());
    out.number(counts.distinct() - counts.queued());
    BitSet fired = search.firedActions();
    out.number(fired.cardinality());
    for (int action : fired.stream().toArray()) {
      out.number(action);
    }
    Levels levels = search.levels;
    out.number(levels.finished());
    Log.Reader states = search.store.states().reader();
    Cursor cursor = new Cursor(search.store.stateLayout());
    int parent = Log.NO_PARENT;
    for (int level = 0; level <= levels.finished(); level++) {
      int end = level < levels.finished() ? levels.end(level) : (int) counts.distinct();
      out.number(end - levels.start(level));
      for (int state = levels.start(level); state < end; state++) {
        out.number(states.parent(state) - parent);
        parent = states.parent(state);
        for (int id : states.read(state, cursor)) {
          out.value(id);
        }
      }
    }
  }

  /** Keys depend on the ids of one run, so the states go through the store again. */
  private void restore(Decoder in) throws IOException {
    long generated = in.number();
    int expanded = in.count();
    Worker worker = search.worker(0);
    for (int fired = in.count(); fired > 0; fired--) {
      worker.tally.fired[in.count()] = true;
    }
    int finished = in.count();
    Waves waves = search.waves;
    int[] state = new int[search.plan.model().variables().size()];
    int parent = Log.NO_PARENT;
    for (int level = 0; level <= finished; level++) {
      for (int left = in.count(); left > 0; ) {
        waves.startFilling(level);
        for (Chunk chunk; left > 0 && (chunk = waves.chunkToFill()) != null; left--) {
          parent += in.count();
          for (int i = 0; i < state.length; i++) {
            state[i] = in.value();
          }
          worker.addSaved(state, parent, level, chunk);
        }
        waves.finishFilling(false);
        search.commit();
      }
      if (level < finished) {
        search.finishLevel();
      }
    }
    search.continueFrom(expanded, generated);
  }
}
