package pushingboxes.stress;

import pushingboxes.format.MazeFormatter;
import pushingboxes.verdict.Verdict;

/**
 * One judged run.
 *
 * @param report empty if it passed
 */
record Attempt(Batch batch, Verdict verdict, double seconds, String report) {
  boolean is(Verdict.Grade grade) {
    return verdict.grade() == grade;
  }

  /** 0 if it passed, 1 for a slip of format, and 2 for any failure that ends the search. */
  int gravity() {
    return is(Verdict.Grade.AC) ? 0 : is(Verdict.Grade.PE) ? 1 : 2;
  }

  boolean isGrave() {
    return gravity() == 2;
  }

  /** In the judge's format. */
  String input() {
    return MazeFormatter.input(batch.mazes());
  }
}
