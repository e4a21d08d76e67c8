package pushingboxes.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;
import pushingboxes.support.Mazes;
import pushingboxes.support.Oracle;

class SolverTest {
  private final Solver solver = new Solver();

  @Test
  void matchesTheOracleOnEveryMazeUpTo3x4() {
    long mazes = 0;
    for (int rows = 1; rows <= 4; rows++) {
      for (int cols = 1; cols <= 4 && rows * cols <= 12; cols++) {
        for (int rock = 0; rock < 1 << (rows * cols); rock++) {
          mazes += compareEveryPlacement(rows, cols, rock);
        }
      }
    }
    // The sum of n(n-1)(n-2) * 2^(n-3) over the sizes, with n cells each.
    assertThat(mazes).isEqualTo(1_407_516);
  }

  private int compareEveryPlacement(int rows, int cols, int rock) {
    int[] open = IntStream.range(0, rows * cols).filter(cell -> (rock >> cell & 1) == 0).toArray();
    int count = 0;
    for (int target : open) {
      Sketch empty =
          Sketch.of(rows, cols, (row, col) -> (rock >> (row * cols + col) & 1) == 0 ? '.' : '#')
              .withPieceAt('T', target / cols, target % cols);
      Oracle oracle =
          new Oracle(IntStream.range(0, rows).mapToObj(row -> line(empty, row)).toList());
      for (int box : open) {
        for (int walker : open) {
          Sketch sketch =
              empty
                  .withPieceAt('B', box / cols, box % cols)
                  .withPieceAt('S', walker / cols, walker % cols);
          if (sketch.isWhole()) {
            assertSolves(sketch.toMaze(), oracle.answer(walker, box));
            count++;
          }
        }
      }
    }
    return count;
  }

  private static String line(Sketch sketch, int row) {
    StringBuilder line = new StringBuilder();
    IntStream.range(0, sketch.cols()).forEach(col -> line.append(sketch.at(row, col)));
    return line.toString();
  }

  private void assertSolves(Maze maze, String expected) {
    assertThat(solver.solve(maze).toString())
        .as(() -> String.join("\n", Mazes.rows(maze)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void matchesTheOracleOnEachFamily(Family family) {
    for (Maze maze : Mazes.generate(family, 100, 589)) {
      assertSolves(maze, Oracle.solve(Mazes.rows(maze)));
    }
  }

  @Test
  void matchesTheOracleWhereRockMakesTurnsHard() {
    Generator small = new Generator(Family.SCATTER, 7, 8, 22, 1);
    Generator full = new Generator(Family.SCATTER, 20, 20, 25, 2);
    for (int i = 0; i < 5000; i++) {
      Maze maze = i % 50 == 0 ? full.next() : small.next();
      assertSolves(maze, Oracle.solve(Mazes.rows(maze)));
    }
  }

  @ParameterizedTest
  @MethodSource("pushingboxes.support.Mazes#testdata")
  void expectedOutputsAreTheOracles(Path input) throws IOException {
    List<Maze> mazes = Mazes.read(Files.newInputStream(input));
    StringBuilder output = new StringBuilder();
    for (int i = 0; i < mazes.size(); i++) {
      output.append("Maze #" + (i + 1) + "\n" + Oracle.solve(Mazes.rows(mazes.get(i))) + "\n\n");
    }
    assertThat(Mazes.expectedOutput(input)).isEqualTo(output.toString());
  }

  @Test
  void turningOrMirroringKeepsTheCosts() {
    List<Maze> mazes = new ArrayList<>(Mazes.generate(Family.MIXED, 1000, 3));
    mazes.add(new Generator(Family.DOORWAYS, 150, 200, Generator.ANY_DENSITY, 4).next());
    mazes.add(Mazes.gatesUnderRoom(300));
    mazes.add(Mazes.ringThroughRoom(40, 100, 20, 5));
    for (Maze maze : mazes) {
      Solution upright = solver.solve(maze);
      for (int orientation = 1; orientation < Sketch.ORIENTATIONS; orientation++) {
        Solution turned = solver.solve(Sketch.of(maze).oriented(orientation).toMaze());
        assertThat(List.of(turned.pushes(), turned.moves()))
            .containsExactly(upright.pushes(), upright.moves());
      }
    }
  }

  @Test
  void givesUpExactlyAboveTheMovesAllowed() {
    Maze ring = Mazes.ring(60);
    Solution solution = solver.solve(ring);
    assertThat(solver.solveWithin(ring, solution.moves()).orElseThrow())
        .hasToString(solution.toString());
    assertThat(solver.solveWithin(ring, solution.moves() - 1)).isEmpty();
  }

  @Test
  void refusesAnAnswerOverTheLimitAndThenGoesOn() {
    assertThatThrownBy(() -> solver.solve(Mazes.ring(2600)))
        .isInstanceOf(LimitException.class)
        .hasMessage("the answer is over the limit of 100,000,000 moves");
    assertSolves(Sketch.of("TS. .B. ...").toMaze(), "esWswN");
  }
}
