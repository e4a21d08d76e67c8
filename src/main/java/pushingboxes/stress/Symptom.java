package pushingboxes.stress;

import pushingboxes.judge.Fault;

/** The ways to fail, the gravest first. */
enum Symptom {
  BEATS_OURS,
  CRASH,
  ENDLESS_OUTPUT,
  HANG,
  ILLEGAL_MOVE,
  WRONG_CASE,
  OFF_TARGET,
  FALSE_IMPOSSIBLE,
  TOO_MANY_PUSHES,
  TOO_SLOW,
  TOO_MANY_MOVES,
  OTHER_TIE,
  WRONG_BLOCK,
  MISSPELT_HEADING,
  FOREIGN_TEXT,
  NO_BLANK_LINE;

  /** Each kind of fault in an output is the symptom of the same name. */
  static Symptom of(Fault fault) {
    return valueOf(fault.kind().name());
  }

  /** Whether a run with it leaves no output to judge. */
  boolean isFatal() {
    return compareTo(HANG) <= 0;
  }

  boolean isWrongAnswer() {
    return !isFatal() && this != TOO_SLOW && compareTo(TOO_MANY_MOVES) <= 0;
  }
}
