package pushingboxes.judge;

import java.util.List;
import java.util.Optional;

/**
 * One block of an output, replayed in its maze and judged.
 *
 * @param text the line that holds the answer, or as much of it as the reader keeps
 * @param played the letters of that text that were played: the legal ones, and the first illegal
 *     one
 * @param faults in the order in which they stand in the block
 */
public record Answer(String text, String played, List<Fault> faults) {
  /** The fault that left this block, and so all later ones, unread. */
  public Optional<Fault> lostAt() {
    return faults.isEmpty() || faults.get(0).kind() != Fault.Kind.WRONG_BLOCK
        ? Optional.empty()
        : Optional.of(faults.get(0));
  }
}
