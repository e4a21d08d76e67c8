package pushingboxes.maze;

import java.nio.charset.StandardCharsets;

/** The moves that solve a maze, or the fact that none do. */
public final class Solution {
  public static final Solution IMPOSSIBLE = new Solution(0, new byte[0]);

  /** What the output says in place of the moves of an impossible maze. */
  public static final String IMPOSSIBLE_TEXT = "Impossible.";

  private final int pushes;
  private final byte[] letters;

  /** Takes over {@code letters}, which has one ASCII letter for each move. */
  public Solution(int pushes, byte[] letters) {
    this.pushes = pushes;
    this.letters = letters;
  }

  public boolean isPossible() {
    return pushes > 0;
  }

  public int pushes() {
    return pushes;
  }

  /** Walks and pushes together. */
  public int moves() {
    return letters.length;
  }

  public char letter(int move) {
    return (char) letters[move];
  }

  public void copyLetters(int firstMove, byte[] into, int at, int count) {
    System.arraycopy(letters, firstMove, into, at, count);
  }

  @Override
  public String toString() {
    return isPossible() ? new String(letters, StandardCharsets.US_ASCII) : IMPOSSIBLE_TEXT;
  }
}
