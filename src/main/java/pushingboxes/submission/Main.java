package pushingboxes.submission;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;
import pushingboxes.engine.Solver;
import pushingboxes.format.AnswerFormatter;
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
    Solver solver = new Solver();
    AnswerFormatter out = new AnswerFormatter(System.out, false);
    try {
      while (in.nextToken() != StreamTokenizer.TT_EOF && !in.sval.equals("0")) {
        out.write(solver.solve(readMaze(in)));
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
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      in.nextToken();
      text.append(in.sval).append('\n');
    }
    return Symbols.toMaze(rows, cols, text.toString().toCharArray(), 0).get();
  }
}
