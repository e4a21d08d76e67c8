package pushingboxes.maze;

import pushingboxes.text.Words;

/** A legal input that is past one of the limits; the message names it. */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LimitException(String message) {
    super(message);
  }

  /** Says that something is over so many units. */
  public static LimitException over(String what, long limit, String units) {
    return new LimitException(what + " is over the limit of " + Words.grouped(limit) + " " + units);
  }

  /** For a size that {@link Limits#allowsSize} does not. */
  public static LimitException ofSize(int rows, int cols) {
    return Math.max(rows, cols) > Limits.MAX_SIDE
        ? over("the maze", Limits.MAX_SIDE, "cells on a side")
        : over("the maze", Limits.MAX_CELLS, "cells");
  }

  public LimitException inMaze(long number) {
    return new LimitException("maze " + number + ": " + getMessage());
  }
}
