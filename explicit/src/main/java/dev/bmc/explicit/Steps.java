package dev.bmc.explicit;

import dev.bmc.explicit.store.Batch;
import dev.bmc.explicit.store.Ints;
import dev.bmc.explicit.store.Log;
import dev.bmc.explicit.store.LogIndex;
import dev.bmc.explicit.store.Store;

/** The steps of a search, ordered by the state that they leave. Each names its target by key. */
final class Steps {
  interface Visitor {
    void visit(int from, int to, int action);
  }

  private final Log targets = new Log();
  private final Ints actions = new Ints();

  void addAll(Batch batch) {
    int first = targets.size();
    targets.extend(batch.size(), batch.keys().width());
    for (int i = 0; i < batch.size(); i++) {
      targets.set(first + i, batch.keys(), i, batch.parent(i));
      actions.add(batch.action(i));
    }
  }

  /** Visits the steps among the first states of a store. */
  void forEach(Store store, int states, Visitor visitor) {
    LogIndex index = new LogIndex(store.keys(), states);
    Log.Reader reader = targets.reader();
    for (int step = 0; step < actions.size() && reader.parent(step) < states; step++) {
      int target = index.find(reader.rows(step), Log.offset(step));
      if (target >= 0) {
        visitor.visit(reader.parent(step), target, actions.get(step));
      }
    }
  }
}
