package pushingboxes.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A process and those of its descendants that have been seen. One whose parent has gone cannot be
 * found any more, so they are noted as they appear; one that is orphaned between two looks escapes.
 */
final class ProcessTree {
  private final Set<ProcessHandle> members = new LinkedHashSet<>();

  synchronized void add(Process root) {
    members.add(root.toHandle());
  }

  synchronized void noteChildren() {
    members.removeIf(member -> !member.isAlive());
    for (ProcessHandle member : List.copyOf(members)) {
      if (member.parent().filter(members::contains).isEmpty()) {
        member.descendants().forEach(members::add);
      }
    }
  }

  synchronized void kill() {
    noteChildren();
    members.forEach(ProcessHandle::destroyForcibly);
    members.clear();
  }
}
