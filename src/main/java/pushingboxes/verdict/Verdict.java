package pushingboxes.verdict;

import pushingboxes.text.Words;

/**
 * What a judge would say of a run.
 *
 * @param message why it failed, fit to print; empty if it did not
 * @param maze the number of the maze at fault, or 0 if no one maze is known to be
 */
public record Verdict(Grade grade, String message, long maze) {
  /** A judge's verdicts, and one for a case or a checker that is itself at fault. */
  public enum Grade {
    AC,
    WA,
    /** Every answer is right, and only the format is not. */
    PE,
    TLE,
    RE,
    BROKEN
  }

  public Verdict {
    message = Words.printable(message);
  }

  public Verdict(Grade grade, String message) {
    this(grade, message, 0);
  }

  @Override
  public String toString() {
    return (grade + " " + message).strip();
  }
}
