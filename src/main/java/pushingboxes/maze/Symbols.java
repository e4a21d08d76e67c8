package pushingboxes.maze;

import java.util.Optional;

/** The one place where the symbols {@code # . S B T} become a {@link Maze}. */
public final class Symbols {
  /** The walker, the box and the target, in the order in which arrays of pieces hold them. */
  public static final String PIECES = "SBT";

  // KINDS[character] = these flags; for a piece it is negative, and has 1 + the piece's index
  private static final short[] KINDS = new short[Character.MAX_VALUE + 1];
  private static final int OPEN = 1;
  private static final int PLAIN = 1 << 11; // rock or floor; a sum of OPEN over a run stays below
  private static final int PIECE_SHIFT = 12;

  private static final int RUN = 1024; // the JIT compiler takes up many short calls before one long

  static {
    KINDS['#'] = PLAIN;
    KINDS['.'] = PLAIN | OPEN;
    for (int piece = 0; piece < PIECES.length(); piece++) {
      KINDS[PIECES.charAt(piece)] = (short) (Short.MIN_VALUE | (piece + 1) << PIECE_SHIFT | OPEN);
    }
  }

  private Symbols() {}

  /** The characters in the rows of a maze, with the LF after each. */
  public static int length(int rows, int cols) {
    return rows * (cols + 1);
  }

  /**
   * Reads the rows that start at {@code text[at]}. Empty unless each has exactly {@code cols}
   * symbols and an LF, and each piece stands once.
   */
  public static Optional<Maze> toMaze(int rows, int cols, char[] text, int at) {
    byte[] floor = new byte[Maze.gridSize(rows, cols)];
    int[] places = new int[4]; // places[1 + piece] = its cell
    int first = Maze.cell(0, 0, cols);
    int length = length(rows, cols);
    assert at + length <= text.length : "the text ends before its " + rows + " rows";
    int plain = 0;
    int recent = 0;
    for (int from = 0; from < length; from += RUN) {
      int end = Math.min(from + RUN, length);
      int sum = 0;
      // Each LF falls on the border cell after its row, so rows need no loop of their own.
      for (int i = from; i < end; i++) {
        int kind = KINDS[text[at + i]];
        recent = 2 * recent + kind; // only OPEN is low enough to stay in a byte
        floor[first + i] = (byte) recent;
        if (kind < 0) {
          places[kind >> PIECE_SHIFT & 3] = first + i;
        } else {
          sum += kind;
        }
      }
      plain += sum / PLAIN;
    }
    // With the LFs in place and the rest plain, the three pieces leave no room for anything else.
    boolean whole = plain == rows * cols - 3 && places[1] != 0 && places[2] != 0 && places[3] != 0;
    for (int i = cols; whole && i < length; i += cols + 1) {
      whole = text[at + i] == '\n';
    }
    return whole
        ? Optional.of(new Maze(rows, cols, floor, places[1], places[2], places[3]))
        : Optional.empty();
  }

  public static boolean isRockOrFloor(char symbol) {
    return (KINDS[symbol] & PLAIN) != 0;
  }

  /** The index of a symbol in {@link #PIECES}, or -1. */
  public static int pieceOf(int symbol) {
    return symbol >= 0 && symbol < KINDS.length ? (KINDS[symbol] >> PIECE_SHIFT & 3) - 1 : -1;
  }
}
