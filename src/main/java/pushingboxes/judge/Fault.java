package pushingboxes.judge;

/** What is wrong with the answer to a maze, which is numbered from 1. */
public record Fault(long maze, Kind kind, String cause) {
  /** Faults of one kind are likely to come from one bug. */
  public enum Kind {
    ILLEGAL_MOVE(Verdict.WRONG_ANSWER),
    WRONG_CASE(Verdict.WRONG_ANSWER),
    OFF_TARGET(Verdict.WRONG_ANSWER),
    FALSE_IMPOSSIBLE(Verdict.WRONG_ANSWER),
    TOO_MANY_PUSHES(Verdict.WRONG_ANSWER),
    TOO_MANY_MOVES(Verdict.WRONG_ANSWER),
    OTHER_TIE(Verdict.WRONG_ANSWER),
    /** A missing, extra or misnumbered block, after which the rest cannot be matched to mazes. */
    WRONG_BLOCK(Verdict.WRONG_FORMAT),
    MISSPELT_HEADING(Verdict.WRONG_FORMAT),
    FOREIGN_TEXT(Verdict.WRONG_FORMAT),
    NO_BLANK_LINE(Verdict.WRONG_FORMAT),
    BEATS_OURS(Verdict.FAIL),
    WRONG_REFERENCE(Verdict.FAIL);

    private final Verdict verdict;

    Kind(Verdict verdict) {
      this.verdict = verdict;
    }

    public Verdict verdict() {
      return verdict;
    }
  }

  /** Such as "maze 3: the box ends at ...". */
  public String describe() {
    return "maze " + maze + ": " + cause;
  }
}
