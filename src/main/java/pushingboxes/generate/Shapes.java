package pushingboxes.generate;

import pushingboxes.maze.Sketch;
import pushingboxes.maze.Symbols;

/** Layouts that are drawn without solving anything. */
final class Shapes {
  static final int ROOMS_SIDE = 5;
  static final int RING_ROWS = 7;
  static final int RING_COLS = 13;

  private static final Sketch RING_START = Sketch.of("#### .SB. .### .### .###");
  private static final Sketch GATE = Sketch.of("#...### ..#.... #.#..## .....## .....##");

  private Shapes() {}

  /** Rock on each cell with the given chance, and no pieces yet. */
  static Sketch scatter(int rows, int cols, double percent, Dice dice) {
    int odds = Dice.odds(percent);
    return Sketch.ofFloor(rows, cols, () -> 1 - dice.hits(odds));
  }

  /** Puts S, B and T on three random cells, rock or not, of a sketch that has no pieces. */
  static Sketch addPieces(Sketch sketch, Dice dice) {
    for (int placed = 0; placed < Symbols.PIECES.length(); ) {
      int index = dice.below(sketch.rows() * sketch.cols());
      char piece = Symbols.PIECES.charAt(placed);
      placed += sketch.paint(index / sketch.cols(), index % sketch.cols(), piece) ? 1 : 0;
    }
    return sketch;
  }

  /** A sketch at a random place in solid rock of a size that holds it. */
  static Sketch embed(Sketch sketch, int rows, int cols, Dice dice) {
    int top = dice.between(0, rows - sketch.rows());
    return sketch.embedded(rows, cols, top, dice.between(0, cols - sketch.cols()));
  }

  /** Rooms behind walls with one-cell doors, a few pillars, and no pieces yet. */
  static Sketch rooms(int rows, int cols, Dice dice) {
    Sketch sketch = scatter(rows, cols, 4, dice);
    int height = dice.between(3, Math.min(6, rows - 1));
    int width = dice.between(3, Math.min(6, cols - 1));
    for (int bottom = height - 1; bottom - height + 1 < rows; bottom += height) {
      for (int right = width - 1; right - width + 1 < cols; right += width) {
        wall(sketch, bottom, right, 0, -1, width, dice);
        wall(sketch, bottom, right, -1, 0, height, dice);
      }
    }
    return sketch;
  }

  private static void wall(
      Sketch sketch, int row, int col, int down, int across, int length, Dice dice) {
    int door = dice.chance(85) ? dice.between(1, length - 1) : -1;
    for (int i = 0; i < length; i++) {
      sketch.paint(row + i * down, col + i * across, i == door ? '.' : '#');
    }
  }

  /**
   * As many gates as fit along the top of a ring. To get the box through a gate, the walker must go
   * round the whole ring, so the answer grows as the square of the width.
   */
  static Sketch ring(int rows, int cols) {
    int start = RING_START.cols();
    int end = start + (cols - start - 2) / GATE.cols() * GATE.cols();
    Sketch ring =
        Sketch.of(
            rows,
            cols,
            (row, col) -> {
              if (row == rows - 1 || (row > 0 && (col == 0 || col == cols - 1))) {
                return '.';
              }
              if (col >= end) {
                return row == 1 ? '.' : '#';
              }
              return col < start
                  ? RING_START.at(row, col)
                  : GATE.at(row, (col - start) % GATE.cols());
            });
    return ring.withPieceAt('T', 1, end - 1);
  }
}
