package pushingboxes.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SymbolsTest {
  private static final int COLS = 1100;
  private static final List<Integer> COLUMNS = List.of(0, 1, 2, 510, 511, 512, 513, 1024, COLS - 1);

  @Test
  void findsEachPieceAtEitherEndOfARunAndRefusesAnyOtherThree() {
    for (int first : COLUMNS) {
      for (int second : COLUMNS) {
        for (int third : COLUMNS) {
          if (first != second && second != third && first != third) {
            Maze maze = row("SBT", first, second, third).orElseThrow();
            assertThat(List.of(maze.walker(), maze.box(), maze.target()))
                .containsExactly(maze.cell(0, first), maze.cell(0, second), maze.cell(0, third));
            for (String other :
                List.of("SSS", "BBB", "TTT", "SST", "SBB", "SB\n", "SBx", "SB\u0154", "SB.")) {
              assertThat(row(other, first, second, third)).as(other).isEmpty();
            }
          }
        }
      }
    }
  }

  private static Optional<Maze> row(String symbols, int... columns) {
    char[] text = (".".repeat(COLS) + "\n").toCharArray();
    for (int i = 0; i < columns.length; i++) {
      text[columns[i]] = symbols.charAt(i);
    }
    return Symbols.toMaze(1, COLS, text, 0);
  }
}
