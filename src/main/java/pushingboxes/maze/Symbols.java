package pushingboxes.maze;

import java.util.Optional;

/** The one place where the symbols {@code # . S B T} become a {@link Maze}. */
public final class Symbols {
  /** The walker, the box and the target, in the order in which arrays of pieces hold them. */
  public static final String PIECES = "SBT";

  private static final int OPEN = 1;
  private static final int LINE_END = 2;
  private static final int PLAIN = 4;

  // KINDS[character] = those flags; 0 for a piece or a foreign character
  private static final byte[] KINDS = new byte[Character.MAX_VALUE + 1];

  static {
    KINDS['#'] = PLAIN;
    KINDS['.'] = PLAIN | OPEN;
    KINDS['\n'] = PLAIN | LINE_END;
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
    int[] pieces = new int[PIECES.length()];
    int first = Maze.cell(0, 0, cols);
    int length = length(rows, cols);
    int lineEnds = 0;
    // Each LF falls on the border cell after its row, so one loop serves all the rows.
    for (int i = 0; i < length; i++) {
      int kind = KINDS[text[at + i]];
      if (kind == 0) {
        int piece = pieceOf(text[at + i]);
        if (piece < 0 || pieces[piece] != 0) {
          return Optional.empty();
        }
        pieces[piece] = first + i;
        kind = OPEN;
      }
      floor[first + i] = (byte) (kind & OPEN);
      lineEnds += kind & LINE_END;
    }
    boolean whole =
        lineEnds == rows * LINE_END && pieces[0] != 0 && pieces[1] != 0 && pieces[2] != 0;
    for (int i = cols; whole && i < length; i += cols + 1) {
      whole = text[at + i] == '\n';
    }
    return whole
        ? Optional.of(new Maze(rows, cols, floor, pieces[0], pieces[1], pieces[2]))
        : Optional.empty();
  }

  public static boolean isRockOrFloor(char symbol) {
    return (KINDS[symbol] & (PLAIN | LINE_END)) == PLAIN;
  }

  /** The index of a symbol in {@link #PIECES}, or -1. */
  public static int pieceOf(int symbol) {
    return symbol == 'S' ? 0 : symbol == 'B' ? 1 : symbol == 'T' ? 2 : -1;
  }
}
