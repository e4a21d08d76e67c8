package pushingboxes.maze;

import java.nio.charset.StandardCharsets;

/** The moves that solve a maze, or the fact that none do. */
public final class Solution {
  public static final Solution IMPOSSIBLE = new Solution(0, 0);

  /**
   * The letters in a page. A heap with room for a long answer may have no one gap that fits it, and
   * the collector moves only small arrays.
   */
  public static final int PAGE = 1 << 15;

  /** What the output says in place of the moves of an impossible maze. */
  public static final String IMPOSSIBLE_TEXT = "Impossible.";

  private final int pushes;
  private final int moves;
  private final byte[][] pages;

  /** Takes over {@code pages}, which have one ASCII letter for each move. */
  public Solution(int pushes, int moves, byte[]... pages) {
    this.pushes = pushes;
    this.moves = moves;
    this.pages = pages;
  }

  public boolean isPossible() {
    return pushes > 0;
  }

  public int pushes() {
    return pushes;
  }

  /** Walks and pushes together. */
  public int moves() {
    return moves;
  }

  public char letter(int move) {
    return (char) pages[move / PAGE][move % PAGE];
  }

  /** Copies the next letters, at least one and at most {@code room}, and returns their number. */
  public int copyLetters(int firstMove, byte[] into, int at, int room) {
    byte[] page = pages[firstMove / PAGE];
    int count = Math.min(room, page.length - firstMove % PAGE);
    System.arraycopy(page, firstMove % PAGE, into, at, count);
    return count;
  }

  /** The line that the output has for it, cut to so many letters if it has moves. */
  public String text(int mostLetters) {
    byte[] letters = new byte[Math.min(moves, mostLetters)];
    for (int done = 0; done < letters.length; ) {
      done += copyLetters(done, letters, done, letters.length - done);
    }
    return isPossible() ? new String(letters, StandardCharsets.US_ASCII) : IMPOSSIBLE_TEXT;
  }

  @Override
  public String toString() {
    return text(moves);
  }
}
