package pushingboxes.judge;

/** The outcomes of a check, with testlib's exit codes, message prefixes and names in a report. */
public enum Verdict {
  OK(0, "ok", "accepted"),
  WRONG_ANSWER(1, "wrong answer", "wrong-answer"),
  WRONG_FORMAT(2, "wrong output format", "presentation-error"),
  FAIL(3, "FAIL", "fail");

  private final int exitCode;
  private final String prefix;
  private final String outcome;

  Verdict(int exitCode, String prefix, String outcome) {
    this.exitCode = exitCode;
    this.prefix = prefix;
    this.outcome = outcome;
  }

  public int exitCode() {
    return exitCode;
  }

  public String prefix() {
    return prefix;
  }

  /** The line that gives this verdict with a comment. */
  public String line(String comment) {
    return prefix + " " + comment;
  }

  public String outcome() {
    return outcome;
  }
}
