package pushingboxes.cases;

import java.util.List;
import pushingboxes.verdict.Verdict;

/**
 * How one case went.
 *
 * @param errors the program's standard error, as {@link pushingboxes.run.Run#errors}
 * @param oversize whether it has a maze that the judge would not give
 * @param textUnread whether its file goes on behind the {@code 0 0}
 */
public record Outcome(
    String name,
    Verdict verdict,
    double seconds,
    List<String> errors,
    boolean oversize,
    boolean textUnread) {
  static long count(List<Outcome> outcomes, Verdict.Grade grade) {
    return outcomes.stream().filter(outcome -> outcome.verdict.grade() == grade).count();
  }

  /** What to add to the message of a failure. */
  String remark() {
    return oversize && verdict.grade() != Verdict.Grade.AC
        ? "; the case is over the judge's 20x20"
        : "";
  }
}
