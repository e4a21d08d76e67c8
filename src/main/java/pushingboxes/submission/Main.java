package pushingboxes.submission;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;
import pushingboxes.engine.Grid;
import pushingboxes.engine.TwoLevelBfs;
import pushingboxes.engine.WalkSearch;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Symbols;

/** The entry point of the file that goes to the judge, whose input is clean. */
final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII)));
    in.resetSyntax();
    in.whitespaceChars(0, ' ');
    in.wordChars('!', '~');
    Grid grid = new Grid(Maze.gridSize(Limits.JUDGE_SIDE, Limits.JUDGE_SIDE));
    TwoLevelBfs search = new TwoLevelBfs(grid, new WalkSearch(grid));
    AnswerFormatter out = new AnswerFormatter(System.out, false);
    try {
      while (in.nextToken() != StreamTokenizer.TT_EOF && !in.sval.equals("0")) {
        Maze maze = readMaze(in);
        if (maze.gridSize() > grid.capacity()) {
          grid = new Grid(maze.gridSize());
          search = new TwoLevelBfs(grid, new WalkSearch(grid));
        }
        out.write(search.solve(maze, Limits.MAX_MOVES).get());
      }
    } finally {
      out.flush();
    }
  }

  /** Reads the maze whose first number is the current token. */
  private static Maze readMaze(StreamTokenizer in) throws IOException {
    int rows = Integer.parseInt(in.sval);
    in.nextToken();
    int cols = Integer.parseInt(in.sval);
    char[] text = new char[Symbols.length(rows, cols)];
    for (int row = 0; row < rows; row++) {
      in.nextToken();
      (in.sval + '\n').getChars(0, cols + 1, text, Symbols.length(row, cols));
    }
    return Symbols.toMaze(rows, cols, text, 0).get();
  }
}
