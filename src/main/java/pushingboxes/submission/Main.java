package pushingboxes.submission;

import java.io.IOException;
import pushingboxes.engine.TwoLevelBfs;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Symbols;

/** The entry point of the file that goes to the judge, whose input is clean. */
final class Main {
  private final byte[] buffer = new byte[1 << 16];
  private char[] text = {};
  private int position;
  private int limit;

  private Main() {}

  public static void main(String[] args) throws IOException {
    Main in = new Main();
    TwoLevelBfs search = TwoLevelBfs.plain(Maze.gridSize(Limits.JUDGE_SIDE, Limits.JUDGE_SIDE));
    AnswerFormatter out = new AnswerFormatter(System.out, false);
    for (int rows = in.number(); rows > 0; rows = in.number()) {
      Maze maze = in.maze(rows, in.number());
      search = search.hasRoomFor(maze) ? search : TwoLevelBfs.plain(maze.gridSize());
      out.write(maze, search.solve(maze, Limits.MAX_MOVES).get());
    }
    out.flush();
  }

  private Maze maze(int rows, int cols) throws IOException {
    int length = Symbols.length(rows, cols);
    text = length > text.length ? new char[length] : text;
    for (int at = 0; at < length; ) {
      text[at++] = (char) visible();
      for (int col = 1; col < cols; col++) {
        text[at++] = (char) read();
      }
      text[at++] = '\n';
    }
    return Symbols.toMaze(rows, cols, text, 0).get();
  }

  private int number() throws IOException {
    int number = 0;
    for (int c = visible(); c >= '0' && c <= '9'; c = read()) {
      number = 10 * number + c - '0';
    }
    return number;
  }

  private int visible() throws IOException {
    int c = read();
    while (c >= 0 && c <= ' ') {
      c = read();
    }
    return c;
  }

  private int read() throws IOException {
    if (position >= limit) {
      limit = System.in.read(buffer);
      position = 0;
    }
    return limit < 0 ? -1 : buffer[position++];
  }
}
