package pushingboxes.stress;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.judge.Answer;
import pushingboxes.judge.AnswerReader;
import pushingboxes.judge.Fault;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.show.Picture;
import pushingboxes.show.Story;
import pushingboxes.show.TextPicture;
import pushingboxes.text.Words;

/** A failing input, and the report that explains it. */
public final class Finding {
  private static final int MOST_FRAMES = 12;
  private static final int MOST_LINES = 12;
  private static final int LONGEST_LINE = 200;
  private static final int MOST_MAZES = 8;
  private static final int SIGNALLED = 128;

  private final Trial trial;
  private final long seed;
  private final double timeout;
  private final Solver solver;

  Finding(Trial trial, long seed, double timeout, Solver solver) {
    this.trial = trial;
    this.seed = seed;
    this.timeout = timeout;
    this.solver = solver;
  }

  /** The input, in the judge's format. */
  public String input() {
    return MazeFormatter.input(trial.mazes);
  }

  public String report(boolean colour) throws IOException {
    int count = trial.mazes.size();
    StringBuilder report = new StringBuilder(Words.printable(verdict())).append("\n\n");
    if (count > MOST_MAZES) {
      report.append("The input has " + count + " mazes; --save FILE writes it.\n");
    } else {
      report.append("Input:\n").append(input());
    }
    if (count > 1) {
      report.append("\nIt took more than one maze: look for state that one leaves to the next.\n");
    }
    int index = trial.finished() ? (int) trial.checker.faultyMaze() - 1 : count - 1;
    Picture picture = new TextPicture(colour, MOST_FRAMES);
    compare(index, picture, report);
    List<String> errors = trial.run.errors().lines().toList();
    if (!errors.isEmpty()) {
      report.append("\nYour standard error ends:\n");
      quote(errors.subList(Math.max(errors.size() - MOST_LINES, 0), errors.size()), report);
    }
    return report.append("\nRepeat with --seed " + seed + "\n").toString();
  }

  private String verdict() {
    return switch (trial.run.ending()) {
      case FINISHED -> trial.checker.message();
      case CRASHED -> "crash: exit code " + trial.run.exitCode() + signal(trial.run.exitCode());
      case ENDLESS_OUTPUT -> "endless output: more than " + Program.OUTPUT_CAP_MB + " MB";
      case TIMED_OUT ->
          "hang: not finished after "
              + BigDecimal.valueOf(timeout).stripTrailingZeros().toPlainString()
              + " s (--timeout allows more)";
    };
  }

  private static String signal(int exitCode) {
    return switch (exitCode - SIGNALLED) {
      case 6 -> " (aborted)";
      case 8 -> " (arithmetic fault)";
      case 9 -> " (killed)";
      case 11 -> " (segmentation fault)";
      default -> "";
    };
  }

  /** Sets the program's answer to one maze beside ours, in letters and in pictures. */
  private void compare(int index, Picture picture, StringBuilder report) throws IOException {
    Maze maze = trial.mazes.get(index);
    Solution best = solver.solve(maze);
    Answer answer = answerTo(index, picture.maxMoves());
    boolean readable = trial.finished() && answer.formatFault() == null;
    Fault fault = readable ? answer.judge(maze, best) : null;
    if (fault == null) {
      List<String> lines = trial.run.output().lines().limit(MOST_LINES).toList();
      report.append(lines.isEmpty() ? "\nYour output is empty.\n" : "\nYour output starts:\n");
      quote(lines, report);
    }
    report.append("\nAnswers to maze " + (index + 1) + ":\n");
    report.append(readable ? "  yours  " + cut(answer.text()) + "\n" : "");
    report.append("  ours   " + cut(best.toString()) + "\n\n");
    if (fault != null && !answer.played().isEmpty()) {
      report.append(picture.draw("Yours", Story.of(maze, answer, best))).append('\n');
    }
    report.append(picture.draw("Ours", Story.of(maze, best)));
    report.append('\n').append(TextPicture.LEGEND).append('\n');
  }

  private Answer answerTo(int index, int kept) throws IOException {
    AnswerReader reader = new AnswerReader(trial.output(), kept);
    for (int i = 0; i < index; i++) {
      reader.next(trial.mazes.get(i));
    }
    return reader.next(trial.mazes.get(index));
  }

  private static void quote(List<String> lines, StringBuilder report) {
    lines.forEach(
        line ->
            report.append(("  | " + cut(line.replace('\t', ' '))).stripTrailing()).append('\n'));
  }

  private static String cut(String line) {
    return Words.printable(Words.cut(line, LONGEST_LINE));
  }
}
