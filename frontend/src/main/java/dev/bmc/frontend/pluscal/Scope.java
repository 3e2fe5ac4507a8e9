package dev.bmc.frontend.pluscal;

import dev.bmc.frontend.pluscal.Expression.Role;
import dev.bmc.frontend.pluscal.Expression.Word;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How variables read at one point of the translation.
 *
 * @param self the running process; null where nothing has a subscript
 * @param perProcess the user's variables that hold one value for each process
 * @param assigned the variables that the step has assigned so far, which are read primed
 */
record Scope(@Nullable Expression self, Set<String> perProcess, Set<String> assigned)
    implements Expression.Decorator {
  /** Outside any process and step. */
  static Scope plain() {
    return new Scope(null, Set.of(), Set.of());
  }

  Scope after(Set<String> variables) {
    Set<String> all = new HashSet<>(assigned);
    all.addAll(variables);
    return new Scope(self, perProcess, all);
  }

  @Override
  public void decorate(Word name, Text out) {
    if (assigned.contains(name.text())) {
      out.add("'", name.offset());
    }
    if (name.role() == Role.CONTROL || perProcess.contains(name.text())) {
      subscript(out);
    }
  }

  Text subscript(Text out) {
    if (self != null) {
      self.write(out.add("["), plain());
      out.add("]");
    }
    return out;
  }
}
