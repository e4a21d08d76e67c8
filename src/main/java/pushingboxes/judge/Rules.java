package pushingboxes.judge;

/**
 * What an output must get right besides being legal and optimal.
 *
 * @param blankLines whether a blank line must follow each answer
 * @param exact whether only the answer that the tie rule picks is right
 */
public record Rules(boolean blankLines, boolean exact) {

  public Rules withoutBlankLines() {
    return new Rules(false, exact);
  }
}
