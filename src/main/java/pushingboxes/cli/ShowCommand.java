package pushingboxes.cli;

import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.engine.Solver;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Answer;
import pushingboxes.judge.AnswerReader;
import pushingboxes.judge.Rules;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.show.Picture;
import pushingboxes.show.Story;
import pushingboxes.show.SvgPicture;
import pushingboxes.show.TextPicture;

@Command(
    description = "Draw our answers, or those in OUTPUT up to the first illegal move.",
    footer = {"", "Exit codes: 0 drawn, 1 bad input or too large to draw, 2 bad usage."})
final class ShowCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "INPUT", description = "The mazes; - for standard input.")
  String input;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OUTPUT",
      description = "A program's answers; - for standard input.")
  String output;

  @Option(
      names = "--maze",
      paramLabel = "N",
      description = "Draw only maze N (default: all, or with --svg the first).")
  Long only;

  @Option(names = "--svg", description = "Print one SVG picture in place of text.")
  boolean svg;

  @Option(names = "--exact", description = RuleOptions.EXACT)
  boolean exact;

  private final Solver solver = new Solver();

  @Override
  int run(Streams streams) throws IOException {
    require(only == null || only >= 1, "--maze must be at least 1");
    requireOneStdin(input, output);
    Picture picture =
        svg ? new SvgPicture() : new TextPicture(Terminal.wantsColour(), Integer.MAX_VALUE);
    try (InputStream in = streams.open(input);
        InputStream out = output == null ? InputStream.nullInputStream() : streams.open(output)) {
      AnswerReader answers = new AnswerReader(out, new Rules(false, exact), picture.maxMoves() + 1);
      MazeParser mazes = MazeParser.forgiving(in);
      boolean readAll = drawAll(mazes, answers, picture, streams);
      streams.print(svg ? "" : TextPicture.LEGEND + "\n");
      if (readAll && mazes.leftTextUnread()) {
        Solve.noteUnreadText(input, streams);
      }
    } catch (InputException | LimitException e) {
      throw Failures.in(input, e);
    }
    return Exit.OK;
  }

  /** Tells whether it read to the end of the mazes. */
  private boolean drawAll(MazeParser mazes, AnswerReader answers, Picture picture, Streams streams)
      throws IOException {
    long wanted = only != null ? only : svg ? 1 : 0;
    long number = 0;
    while (mazes.hasNext()) {
      Maze maze = mazes.next();
      number++;
      if (wanted == 0 || number == wanted) {
        streams.print(draw(picture, number, maze, answers) + (svg ? "" : "\n"));
      } else if (output != null) {
        read(answers, maze, Solution.IMPOSSIBLE);
      }
      if (number == wanted) {
        return mazes.isAtEnd();
      }
    }
    require(wanted == 0, "there is no maze " + wanted + ": INPUT has " + number);
    return true;
  }

  private Answer read(AnswerReader answers, Maze maze, Solution best) throws IOException {
    Answer answer = answers.next(maze, best);
    if (answer.lostAt().isPresent()) {
      throw new IOException(Streams.nameOf(output) + ": " + answer.lostAt().get().describe());
    }
    return answer;
  }

  private String draw(Picture picture, long number, Maze maze, AnswerReader answers)
      throws IOException {
    try {
      picture.requireRoomFor(maze);
      Solution best = solver.solve(maze);
      String title = AnswerFormatter.heading(number);
      if (output == null) {
        return picture.draw(title, Story.of(maze, best, solver));
      }
      Answer answer = read(answers, maze, best);
      if (answer.faults().isEmpty()) {
        return picture.draw(
            title, best.isPossible() ? Story.of(maze, answer, best) : Story.of(maze, best, solver));
      }
      return picture.compare(title, Story.of(maze, answer, best), Story.of(maze, best, solver));
    } catch (LimitException e) {
      throw e.inMaze(number);
    }
  }
}
