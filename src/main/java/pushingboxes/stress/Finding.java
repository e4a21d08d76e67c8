package pushingboxes.stress;

/**
 * A run that shows a symptom.
 *
 * @param source where its input came from, such as "the suite's traps-1"
 */
record Finding(Symptom symptom, Trial trial, String source, Insight insight) {
  /** What further runs have shown. */
  enum Insight {
    NONE,
    /** The same input has also passed. */
    DOES_NOT_REPEAT,
    /** Each maze has passed alone, and then they have failed together again. */
    ONLY_TOGETHER
  }

  Finding with(Trial other, Insight learnt) {
    return new Finding(symptom, other, source, learnt);
  }
}
