package pushingboxes.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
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
    Picture picture = svg ? new SvgPicture() : new TextPicture(Terminal.wantsColour());
    Writer page = new BufferedWriter(new OutputStreamWriter(streams.out(), Terminal.outCharset()));
    try (InputStream in = streams.open(input);
        InputStream out = output == null ? InputStream.nullInputStream() : streams.open(output)) {
      AnswerReader answers = new AnswerReader(out, new Rules(false, exact), picture.maxMoves() + 1);
      MazeParser mazes = MazeParser.forgiving(in);
      boolean readAll = drawAll(mazes, answers, picture, page);
      page.append(svg ? "" : TextPicture.LEGEND + "\n").flush();
      if (readAll && mazes.leftTextUnread()) {
        Solve.noteUnreadText(input, streams);
      }
    } catch (InputException | LimitException e) {
      throw Exit.faultIn(input, e);
    }
    return Exit.OK;
  }

  /** Tells whether it read to the end of the mazes. */
  private boolean drawAll(MazeParser mazes, AnswerReader answers, Picture picture, Writer page)
      throws IOException {
    long wanted = only != null ? only : svg ? 1 : 0;
    long number = 0;
    while (mazes.hasNext()) {
      Maze maze = mazes.next();
      number++;
      if (wanted == 0 || number == wanted) {
        draw(picture, number, maze, answers, page);
        page.append(svg ? "" : "\n").flush();
      } else if (output != null) {
        read(answers, maze, Solution.IMPOSSIBLE);
      }
      if (number == wanted) {
        return !mazes.hasNextInHand();
      }
    }
    require(wanted == 0, "there is no maze " + wanted + ": INPUT has " + number);
    return true;
  }

  private Answer read(AnswerReader answers, Maze maze, Solution best) throws IOException {
    Answer answer = answers.next(maze, best);
    if (answer.lost()) {
      throw new IOException(
          Streams.nameOf(output) + ": " + answer.fault().orElseThrow().describe());
    }
    return answer;
  }

  private void draw(Picture picture, long number, Maze maze, AnswerReader answers, Writer page)
      throws IOException {
    try {
      picture.requireRoomFor(maze);
      Solution best = solver.solve(maze);
      String title = AnswerFormatter.heading(number);
      Answer answer = output == null ? null : read(answers, maze, best);
      if (answer != null && answer.fault().isPresent()) {
        picture.compare(title, Story.of(maze, answer, best), Story.of(maze, best, solver), page);
      } else if (answer != null && best.isPossible()) {
        picture.draw(title, Story.of(maze, answer, best), page);
      } else {
        picture.draw(title, Story.of(maze, best, solver), page);
      }
    } catch (LimitException e) {
      throw e.inMaze(number);
    }
  }
}
