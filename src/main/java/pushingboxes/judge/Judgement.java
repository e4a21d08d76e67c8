package pushingboxes.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pushingboxes.text.Words;

/**
 * The result of checking a whole output.
 *
 * @param faults the first of each kind, in the order in which they were met
 * @param tally which mazes failed, as the end of a message; empty if none did
 */
public record Judgement(long mazes, List<Fault> faults, String tally) {
  /**
   * The fault to report: the first, except that our own failure outranks the contestant's, and
   * everything outranks a missing blank line.
   */
  public Optional<Fault> fault() {
    return faults.stream().min(Comparator.comparingInt(Judgement::rank));
  }

  private static int rank(Fault fault) {
    return fault.kind().verdict() == Verdict.FAIL
        ? 0
        : fault.kind() == Fault.Kind.NO_BLANK_LINE ? 2 : 1;
  }

  public Verdict verdict() {
    return faults.isEmpty() ? Verdict.OK : fault().orElseThrow().kind().verdict();
  }

  /** What follows the verdict's prefix on its line. */
  public String comment() {
    if (faults.isEmpty()) {
      return Words.count(mazes, "maze") + ", every answer legal and optimal";
    }
    return fault().orElseThrow().describe() + (verdict() == Verdict.FAIL ? "" : tally);
  }

  /** The verdict in one line. */
  public String message() {
    return verdict().line(comment());
  }
}
