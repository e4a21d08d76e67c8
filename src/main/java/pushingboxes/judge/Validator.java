package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.format.MazeParser;

/** Checks that an input is exactly what the judge promises. */
public final class Validator {
  private Validator() {}

  /**
   * Returns the number of mazes.
   *
   * @throws pushingboxes.format.InputException at the first broken rule
   */
  public static long validate(InputStream in) throws IOException {
    MazeParser parser = MazeParser.strict(in);
    long mazes = 0;
    for (; parser.hasNext(); mazes++) {
      parser.next();
    }
    return mazes;
  }
}
