package pushingboxes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.engine.Solver;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;
import pushingboxes.support.Mazes;
import pushingboxes.support.Oracle;

class CheckerTest {
  private static final Maze LINE = Sketch.of("SB.T").toMaze();

  /** The kind of fault, or null, and the comment. */
  private record Judgement(Fault.Kind kind, String comment) {}

  private static Judgement check(Maze maze, String output, Solution best) throws IOException {
    Checker checker = new Checker(Mazes.stream(output), new Rules(true, false));
    checker.write(maze, best);
    return new Judgement(checker.finish().map(Fault::kind).orElse(null), checker.comment());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Maze #1\r\nEE\r\n\r\n",
        "Maze #1\rEE\r\r",
        "\uFEFFMaze #1\nEE\n\n",
        "Maze #1 \nEE \t\n \n",
        "Maze #1\nEE\n\n\n\n"
      })
  void theWayAnOutputWasSavedDoesNotMatter(String output) throws IOException {
    assertThat(check(LINE, output, new Solver().solve(LINE)).kind()).isNull();
  }

  @Test
  void aLegalAnswerThatBeatsOursIsOurFailure() throws IOException {
    Judgement judgement = check(LINE, "Maze #1\nEE\n\n", new Solution(2, 4, new byte[4]));
    assertThat(judgement.kind()).isEqualTo(Fault.Kind.NOT_THEIRS);
    assertThat(judgement.comment())
        .isEqualTo(
            "maze 1: a legal answer with 2 pushes and 2 moves beats the checker's 2 pushes and"
                + " 4 moves");
    assertThat(check(LINE, "Maze #1\nEE\n\n", Solution.IMPOSSIBLE).kind())
        .isEqualTo(Fault.Kind.NOT_THEIRS);
  }

  @Test
  void longStringsAreCut() throws IOException {
    Maze ring = Mazes.ring(50);
    Solution best = new Solver().solve(ring);
    for (String answer : List.of("we" + best, best + "?".repeat(10_000))) {
      assertThat(check(ring, "Maze #1\n" + answer + "\n\n", best).comment())
          .contains("...")
          .hasSizeLessThan(250);
    }
  }

  @Test
  void aMutatedAnswerIsAcceptedExactlyIfTheOracleAcceptsIt() throws IOException {
    Dice dice = new Dice(1);
    Solver solver = new Solver();
    Generator generator = new Generator(Family.MIXED, 5, 5, Generator.ANY_DENSITY, 2);
    Set<Fault.Kind> seen = new HashSet<>();
    int otherTies = 0;
    for (int round = 0; round < 10_000; round++) {
      Maze maze = generator.next();
      Solution best = solver.solve(maze);
      String output = mutate("Maze #1\n" + best + "\n\n", dice);
      Fault.Kind kind = check(maze, output, best).kind();
      seen.add(kind);
      List<String> lines =
          output.lines().map(String::stripTrailing).filter(line -> !line.isEmpty()).toList();
      boolean right =
          lines.size() == 2
              && lines.get(0).equals("Maze #1")
              && Oracle.accepts(Mazes.rows(maze), lines.get(1))
              && output.replace(" ", "").endsWith("\n\n");
      assertThat(kind == null).as(output).isEqualTo(right);
      otherTies += right && !lines.get(1).equals(best.toString()) ? 1 : 0;
    }
    assertThat(seen)
        .containsOnly(null, Fault.Kind.WRONG_ANSWER, Fault.Kind.UNREADABLE, Fault.Kind.SLIP);
    assertThat(otherTies).isPositive();
  }

  private static String mutate(String output, Dice dice) {
    StringBuilder text = new StringBuilder(output);
    int at = dice.below(text.length() - 1);
    String letter = dice.pick(List.of("n", "s", "w", "e", "N", "S", "W", "E", " ", "\n", "#", "é"));
    switch (dice.below(4)) {
      case 0 -> text.insert(at, letter);
      case 1 -> text.replace(at, at + 1, letter);
      case 2 -> text.deleteCharAt(at);
      default -> text.replace(at, at + 2, "" + output.charAt(at + 1) + output.charAt(at));
    }
    return text.toString();
  }
}
