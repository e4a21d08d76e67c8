package pushingboxes.cases;

import java.util.List;
import pushingboxes.judge.Verdict;

/**
 * How one case went.
 *
 * @param message why it failed; empty if it did not
 * @param errors the program's standard error, as {@link pushingboxes.run.Run#errors}
 */
public record Outcome(
    String name, Grade grade, double seconds, String message, List<String> errors) {
  /** A judge's verdicts, and one for a case that is itself at fault. */
  public enum Grade {
    AC,
    WA,
    PE,
    TLE,
    RE,
    BROKEN
  }

  static long count(List<Outcome> outcomes, Grade grade) {
    return outcomes.stream().filter(outcome -> outcome.grade == grade).count();
  }

  static Grade gradeOf(Verdict verdict) {
    return switch (verdict) {
      case OK -> Grade.AC;
      case WRONG_ANSWER -> Grade.WA;
      case WRONG_FORMAT -> Grade.PE;
      case FAIL -> Grade.BROKEN;
    };
  }
}
