package pushingboxes.cli;

import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.engine.Solver;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Answer;
import pushingboxes.judge.AnswerReader;
import pushingboxes.judge.Fault;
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

  private final Solver solver = new Solver();

  @Override
  int run(Streams streams) throws IOException {
    require(only == null || only >= 1, "--maze must be at least 1");
    requireOneStdin(input, output);
    Picture picture =
        svg ? new SvgPicture() : new TextPicture(Terminal.wantsColour(), Integer.MAX_VALUE);
    try (InputStream in = streams.open(input);
        InputStream out = output == null ? null : streams.open(output)) {
      AnswerReader answers = out == null ? null : new AnswerReader(out, picture.maxMoves() + 1);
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
      Answer answer = answers == null ? null : answers.next(maze);
      Fault fault = answer == null ? null : answer.formatFault();
      if (fault != null && fault.kind() == Fault.Kind.WRONG_BLOCK) {
        throw new IOException(Streams.nameOf(output) + ": maze " + number + ": " + fault.cause());
      }
      if (wanted == 0 || number == wanted) {
        streams.print(draw(picture, number, maze, answer) + (svg ? "" : "\n"));
      }
      if (number == wanted) {
        return mazes.isAtEnd();
      }
    }
    require(wanted == 0, "there is no maze " + wanted + ": INPUT has " + number);
    return true;
  }

  private String draw(Picture picture, long number, Maze maze, Answer answer) {
    try {
      picture.requireRoomFor(maze);
      Solution best = solver.solve(maze);
      Story story = answer == null ? Story.of(maze, best) : Story.of(maze, answer, best);
      return picture.draw("Maze #" + number, story);
    } catch (LimitException e) {
      throw e.inMaze(number);
    }
  }
}
