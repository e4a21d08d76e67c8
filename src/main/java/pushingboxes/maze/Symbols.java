package pushingboxes.maze;

import java.util.Optional;

/** Turns rows of the symbols {@code # . S B T} into a {@link Maze}, and back. */
public final class Symbols {
  /** The walker, the box and the target, in the order in which arrays of pieces hold them. */
  public static final String PIECES = "SBT";

  // KINDS[character] = a 1 in each field that applies, or 0 if it is foreign. A field can hold its
  // sum over a run.
  private static final long[] KINDS = new long[128];
  private static final int FIELD_BITS = 10;
  private static final int RUN = 512;
  private static final int OPEN = 0;
  private static final int PLAIN = 1; // rock or floor; a sum of its sums spills into field 2
  private static final int FIRST_PIECE = 3;
  private static final int LINE_END = 6; // never read

  static {
    KINDS['\n'] = one(LINE_END);
    KINDS['#'] = one(PLAIN);
    KINDS['.'] = one(PLAIN) | one(OPEN);
    for (int piece = 0; piece < PIECES.length(); piece++) {
      KINDS[PIECES.charAt(piece)] = one(FIRST_PIECE + piece) | one(OPEN);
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
    int first = Maze.cell(0, 0, cols);
    int length = length(rows, cols);

    int plain = 0;
    int walker = 0;
    int box = 0;
    int target = 0;

    for (int from = 0; from < length; from += RUN) {
      int end = Math.min(from + RUN, length);
      long sum = 0;
      long sums = 0;
      // Each LF falls on the border cell after its row, so rows need no loop of their own.
      for (int i = from; i < end; i++) {
        char symbol = text[at + i];
        long kind = symbol < KINDS.length ? KINDS[symbol] : 0;

        if (kind == 0) {
          return Optional.empty();
        }
        floor[first + i] = (byte) kind; // only OPEN is low enough to stay in a byte
        sum += kind;
        sums += sum;
      }
      plain += field(sum, PLAIN);
      // A piece is counted in each sum from its own on. In "..S.." the sums of S are 0 0 1 1 1, and
      // their total, 3, is how far before the end it stands. So no symbol needs a branch.
      walker += field(sum, FIRST_PIECE) * (first + end) - field(sums, FIRST_PIECE);
      box += field(sum, FIRST_PIECE + 1) * (first + end) - field(sums, FIRST_PIECE + 1);
      target += field(sum, FIRST_PIECE + 2) * (first + end) - field(sums, FIRST_PIECE + 2);
    }
    // With the LFs in place and the rest plain, the three pieces leave no room for anything else.
    boolean whole = plain == rows * cols - 3 && walker != 0 && box != 0 && target != 0;
    for (int i = cols; whole && i < length; i += cols + 1) {
      whole = text[at + i] == '\n';
    }
    return whole ? Optional.of(new Maze(rows, cols, floor, walker, box, target)) : Optional.empty();
  }

  /** Writes the rows of a maze from {@code text[at]} on, each with its LF. */
  public static void writeRows(Maze maze, byte[] text, int at) {
    // A symbol's index follows from its cell, since an LF stands for the border.
    int shift = at - maze.cell(0, 0);
    int end = at + length(maze.rows(), maze.cols());
    for (int i = at; i < end; i++) {
      text[i] = (byte) ofOpenness(maze.openness(i - shift));
    }
    for (int i = at + maze.cols(); i < end; i += maze.cols() + 1) {
      text[i] = '\n';
    }
    text[maze.walker() + shift] = 'S';
    text[maze.box() + shift] = 'B';
    text[maze.target() + shift] = 'T';
  }

  static char ofOpenness(int openness) {
    return (char) ('#' + ('.' - '#') * openness);
  }

  private static long one(int field) {
    return 1L << (FIELD_BITS * field);
  }

  private static int field(long fields, int field) {
    return (int) (fields >> (FIELD_BITS * field)) & ((1 << FIELD_BITS) - 1);
  }

  public static boolean isRockOrFloor(char symbol) {
    return symbol < KINDS.length && (KINDS[symbol] & one(PLAIN)) != 0;
  }

  /** The index of a symbol in {@link #PIECES}, or -1. */
  public static int pieceOf(int symbol) {
    return PIECES.indexOf(symbol);
  }
}
