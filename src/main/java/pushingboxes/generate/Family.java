package pushingboxes.generate;

import java.util.Locale;
import pushingboxes.maze.Limits;

/** The shapes of maze that can be generated, and the sizes that each comes in. */
public enum Family {
  MIXED(1, 1, 0),
  SCATTER(1, 1, 21),
  OPEN(1, 1, 3),
  DOORWAYS(Shapes.ROOMS_SIDE, Shapes.ROOMS_SIDE, 2),
  TRADEOFF(Tradeoffs.SMALLEST_SIDE, Tradeoffs.SMALLEST_SIDE, 1),
  LONG(Seeds.SMALLEST_LONG, Seeds.SMALLEST_LONG, 1),
  WINDING(Seeds.SMALLEST_WINDING, Seeds.SMALLEST_WINDING, 1),
  THIN(1, 1, 8),
  TINY(1, 1, 13),
  IMPOSSIBLE(1, 1, 0),
  RING(Shapes.RING_ROWS, Shapes.RING_COLS, 1);

  private static final int THIN_SIDE = 3;
  private static final int TINY_SIDE = 5;

  private final int fewestRows;
  private final int fewestCols;

  /** Its share of the solvable mazes in {@link #MIXED}. Those that are slow to make get little. */
  final int weight;

  Family(int fewestRows, int fewestCols, int weight) {
    this.weight = weight;
    this.fewestRows = fewestRows;
    this.fewestCols = fewestCols;
  }

  /** Whether the share of rock can be chosen. */
  public boolean hasDensity() {
    return this == SCATTER || this == THIN || this == TINY;
  }

  boolean fits(int rows, int cols) {
    return Limits.allowsSize(rows, cols)
        && rows * cols >= 3
        && rows >= fewestRows
        && cols >= fewestCols
        && (this != THIN || Math.min(rows, cols) <= THIN_SIDE)
        && (this != TINY || Math.max(rows, cols) <= TINY_SIDE);
  }

  /** What {@link #fits} asks for, in words. */
  String sizes() {
    return switch (this) {
      case THIN -> "at least 3 cells, and a side of at most " + THIN_SIDE;
      case TINY -> "at least 3 cells, and no side over " + TINY_SIDE;
      default ->
          fewestRows == 1
              ? "at least 3 cells"
              : "at least " + fewestRows + " rows and " + fewestCols + " columns";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
