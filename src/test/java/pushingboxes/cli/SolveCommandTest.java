package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.support.Jvm.Result;

class SolveCommandTest {
  private static final String INPUT = "1 5\nS.B.T\n1 3\nBST\n0 0\n";
  private static final String OUTPUT = "Maze #1\neEE\n\nMaze #2\nImpossible.\n\n";

  @TempDir Path folder;

  @Test
  void readsStandardInputADashOrAFile() throws IOException {
    Result expected = new Result(0, OUTPUT, "");
    assertThat(Cli.run(INPUT)).isEqualTo(expected);
    assertThat(Cli.run(INPUT, "-")).isEqualTo(expected);
    assertThat(Cli.run("", Cli.file(folder, INPUT))).isEqualTo(expected);
    assertThat(Cli.run("", "--threads", "3", Cli.file(folder, INPUT))).isEqualTo(expected);
  }

  @Test
  void printsCosts() {
    assertThat(Cli.run(INPUT, "--costs").out()).isEqualTo(OUTPUT.replace("eEE", "2 3"));
  }

  @Test
  void answersEarlierMazesAndThenNamesTheFault() throws IOException {
    String file = Cli.file(folder, INPUT.replace("0 0", "1 3/SB"));
    String message = ":6:3: maze 3: row 1 is too short: it has 2 of 3 cells\n";
    assertThat(Cli.run("", file))
        .isEqualTo(new Result(1, OUTPUT, "pushing-boxes: " + file + message));
  }

  @Test
  void saysSoIfTextWaitsBehindTheEnd() {
    for (String joined : new String[] {INPUT + INPUT, INPUT.strip() + INPUT}) {
      Result result = Cli.run(joined);
      assertThat(result.code()).isZero();
      assertThat(result.out()).isEqualTo(OUTPUT);
      assertThat(result.err()).contains("<stdin>: stopped at 0 0");
    }
    assertThat(Cli.run(INPUT + " \r\n\u001A").err()).isEmpty();
  }

  @Test
  void aMissingFileIsNamedOnOneLine() {
    Result result = Cli.run("", "no\nsuch.in");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).startsWith("pushing-boxes: cannot open no?such.in").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--nope", "- -", "--threads 0", "--threads x"})
  void badUsageExitsWith2(String args) {
    Result result = Cli.run(INPUT, args.split(" ", -1));
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("--help").hasLineCount(1);
  }

  @Test
  void helpHasExamplesAndEveryCommandHasItsOwn() {
    assertThat(Cli.run("", "--help").out()).contains("Examples:").contains(CommandNames.ALL);
    for (String name : CommandNames.ALL) {
      Result result = Cli.run("", name, "--help");
      assertThat(result.code()).isZero();
      assertThat(result.out()).startsWith("Usage: pushing-boxes " + name);
    }
  }

  @Test
  void severalFilesAreNumberedApartUpToTheFirstBadOne() throws IOException {
    String good = Cli.file(folder, INPUT);
    String bad = Cli.file(folder, "1 3/SB");
    assertThat(Cli.run(INPUT, good, "-", good)).isEqualTo(new Result(0, OUTPUT.repeat(3), ""));
    Result result = Cli.run("", good, bad, good);
    assertThat(result.out()).isEqualTo(OUTPUT);
    assertThat(result.err()).contains(bad + ":2:3");
    assertThat(result.code()).isEqualTo(1);
  }

  @Test
  void aRemarkBetweenMazesCostsNoAnswer() {
    Result result = Cli.run("1 3\nSBT\n# second\n1 3\nSBT\n0 0\n");
    assertThat(result.out()).isEqualTo("Maze #1\nE\n\n");
    assertThat(result.err()).contains("<stdin>:3:1: maze 2: expected a header");
    assertThat(result.code()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "stres -- ./mine, stress",
    "chek a.in a.out, check",
    "shwo, show",
    "gen --count 1, generate",
    "Validate, validate"
  })
  void aMistypedCommandGetsASuggestion(String args, String meant) {
    Result result = Cli.run("", args.split(" ", -1));
    assertThat(result.err()).contains("did you mean '" + meant + "'?");
    assertThat(result.code()).isEqualTo(2);
  }

  @Test
  void aMissingFileThatIsLikeNoCommandGetsNone() {
    assertThat(Cli.run("", "mazes").err()).startsWith("pushing-boxes: cannot open mazes");
  }
}
