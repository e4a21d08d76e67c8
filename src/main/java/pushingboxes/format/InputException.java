package pushingboxes.format;

import java.io.IOException;

/** A fault in an input. The message reads {@code line:column: maze n: cause}. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  private final String place;
  private final String reason;
  private long maze;

  InputException(long line, long column, String reason) {
    place = line + ":" + column;
    this.reason = reason;
  }

  /** Names the maze, unless that has been done. */
  InputException inMaze(long number) {
    maze = maze == 0 ? number : maze;
    return this;
  }

  @Override
  public String getMessage() {
    return place + ": maze " + maze + ": " + reason;
  }
}
