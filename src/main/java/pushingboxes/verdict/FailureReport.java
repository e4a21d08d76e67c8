package pushingboxes.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pushingboxes.format.MazeFormatter;
import pushingboxes.judge.Answer;
import pushingboxes.judge.AnswerReader;
import pushingboxes.judge.Rules;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.run.Run;
import pushingboxes.text.Words;

/** Shows a failure: the verdict, stderr, the input, the output, our answer, and a picture. */
public final class FailureReport {
  // With these, a report on a 20x20 maze fits 80 lines.
  private static final int INPUT_LINES = 24;
  private static final int OUTPUT_LINES = 6;
  private static final int OUTPUT_BYTES = 1 << 16;
  private static final int WIDTH = 72;

  private final Verdict verdict;
  private final boolean colour;
  private final AnswerReader output;
  private final List<String> input = new ArrayList<>(); // its lines, until there are too many
  private long mazes;
  // Of the maze at fault, or else the first: its lines if they fit, and the answers to it.
  private List<String> maze;
  private String answers;

  private FailureReport(Verdict verdict, boolean colour, AnswerReader output) {
    this.verdict = verdict;
    this.colour = colour;
    this.output = output;
  }

  /** Call it before the program runs again. */
  public static String of(Referee.Trial trial, Rules rules, boolean colour) throws IOException {
    try (InputStream in = trial.run().output().open()) {
      AnswerReader output = new AnswerReader(in, rules, AnswerPair.LONGEST + 1);
      FailureReport report = new FailureReport(trial.verdict(), colour, output);
      trial.input().feed(report::take);
      return (trial.verdict() + "\n")
          + quote("Stderr:", trial.run().errors())
          + report.describeInput()
          + describeOutput(trial.run())
          + (trial.verdict().maze() > 0 || report.mazes == 1 ? report.answers : "");
    }
  }

  private void take(Maze next, Solution best) throws IOException {
    mazes++;
    Answer answer = mazes <= verdict.maze() ? output.next(next, best) : null;
    if (input.size() <= INPUT_LINES) {
      input.addAll(linesOf(next));
    }
    if (mazes == Math.max(verdict.maze(), 1)) {
      maze = linesOf(next);
      answers = AnswerPair.describe(mazes, next, best, answer, colour);
    }
  }

  /** Too many blank ones, if the maze is too large to quote. */
  private static List<String> linesOf(Maze maze) {
    boolean fits = maze.rows() < INPUT_LINES && maze.cols() <= WIDTH;
    return fits
        ? MazeFormatter.text(maze).lines().toList()
        : Collections.nCopies(INPUT_LINES + 1, "");
  }

  private String describeInput() {
    if (input.size() <= INPUT_LINES) {
      return "\nInput:\n" + String.join("\n", input) + "\n" + MazeFormatter.END;
    }
    return verdict.maze() > 0 && maze.size() <= INPUT_LINES
        ? "\nMaze "
            + verdict.maze()
            + " of the "
            + mazes
            + " in the input:\n"
            + String.join("\n", maze)
            + "\n"
        : "\nThe input is too long to show: it has " + Words.count(mazes, "maze") + ".\n";
  }

  private static String describeOutput(Run run) throws IOException {
    try (InputStream in = run.output().open()) {
      String start = new String(in.readNBytes(OUTPUT_BYTES), UTF_8);
      List<String> lines =
          start
              .lines()
              .limit(OUTPUT_LINES)
              .map(line -> Words.quotable(Words.cut(line, WIDTH)))
              .toList();
      boolean whole = start.lines().count() <= OUTPUT_LINES && in.read() < 0;
      return start.isEmpty()
          ? "\nThe output is empty.\n"
          : quote(whole ? "Output:" : "The output starts:", lines);
    }
  }

  private static String quote(String title, List<String> lines) {
    StringBuilder text = new StringBuilder(lines.isEmpty() ? "" : "\n" + title + "\n");
    lines.forEach(line -> text.append(("  | " + line).stripTrailing()).append('\n'));
    return text.toString();
  }
}
