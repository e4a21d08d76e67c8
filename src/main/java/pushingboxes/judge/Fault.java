package pushingboxes.judge;

/**
 * What is wrong with the answer to a maze, which is numbered from 1.
 *
 * @param ours the start of our answer, to end a message with; empty if that would not help
 */
public record Fault(long maze, Kind kind, String cause, String ours) {
  /** The classes of fault, with the words that start testlib's message for each. */
  public enum Kind {
    /** The jury's answer is wrong, or a legal answer beats ours. */
    NOT_THEIRS("FAIL", 2),
    WRONG_ANSWER("wrong answer", 1),
    /** A missing, extra or misnumbered block, or a line that is no answer. */
    UNREADABLE("wrong output format", 1),
    /** The meaning is plain, as in "Maze 1", so the answer has been judged too. */
    SLIP("wrong output format", 0);

    private final String prefix;
    private final int gravity;

    Kind(String prefix, int gravity) {
      this.prefix = prefix;
      this.gravity = gravity;
    }

    public String prefix() {
      return prefix;
    }
  }

  Fault(long maze, Kind kind, String cause) {
    this(maze, kind, cause, "");
  }

  /** The fault to report: the earlier one, unless the later is graver. Either may be null. */
  static Fault gravest(Fault earlier, Fault later) {
    return earlier == null || (later != null && later.kind.gravity > earlier.kind.gravity)
        ? later
        : earlier;
  }

  /** Such as "maze 3: the box ends at ...". */
  public String describe() {
    return "maze " + maze + ": " + cause;
  }
}
