package pushingboxes.engine;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;

/** A long answer lies in pages, so that it needs no one gap in the heap. */
class MoveWriterTest {
  private static final int PAGE = Solution.PAGE;

  @ParameterizedTest
  @ValueSource(ints = {PAGE - 4, PAGE - 3, PAGE - 2, PAGE - 1, PAGE, 3 * PAGE + 7})
  void aWalkMayEndAnywhereInAPage(int steps) throws IOException {
    String rows = "S" + ".".repeat(steps) + "B.T";
    assertPaged(new Solver().solve(Sketch.of(rows).toMaze()), "e".repeat(steps) + "EE");
  }

  @ParameterizedTest
  @ValueSource(ints = {PAGE / 2 - 3, PAGE / 2 - 2, PAGE / 2 - 1, 2 * PAGE})
  void aTurnMayRunOverSeveralPages(int length) throws IOException {
    String open = ".".repeat(length);
    String rock = "#".repeat(length - 1);
    String rows = "#S#%s .B.%s #.#%s. #..%s".formatted("#" + rock, open, rock, open);
    // The box goes down one cell, and the walker round the wall to push it west.
    Sketch sketch = Sketch.of(rows + " ###" + rock + "#").withPieceAt('T', 3, 0);
    String round = "ne" + "e".repeat(length) + "ss" + "w".repeat(length);
    assertPaged(new Solver().solve(sketch.toMaze()), "SS" + round + "W");
  }

  private static void assertPaged(Solution solution, String expected) throws IOException {
    assertThat(solution).hasToString(expected);
    assertThat(IntStream.range(0, solution.moves()).map(solution::letter).toArray())
        .isEqualTo(expected.chars().toArray());
    byte[] room = new byte[expected.length()];
    assertThat(solution.copyLetters(0, room, 0, room.length)).isLessThanOrEqualTo(PAGE);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AnswerFormatter formatter = new AnswerFormatter(out, false);
    formatter.write(Sketch.of("SBT").toMaze(), solution);
    formatter.flush();
    assertThat(out.toString(US_ASCII)).isEqualTo("Maze #1\n" + expected + "\n\n");
  }
}
