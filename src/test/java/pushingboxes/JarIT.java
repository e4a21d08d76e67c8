package pushingboxes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static pushingboxes.support.Jvm.JAR;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.support.Jvm;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.Script;

/** The built jar, run as users run it. */
class JarIT {
  private static final Path SAMPLE = Path.of("testdata/sample.in");
  private static final Path CORPUS = Path.of("../shared/corpus");

  @TempDir Path folder;

  private Path input(Maze... mazes) throws IOException {
    return Files.writeString(folder.resolve("mazes.in"), MazeFormatter.input(List.of(mazes)));
  }

  private static Maze openRoom(int side) {
    return Mazes.cornerToCorner(side, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("pushingboxes.support.Mazes#testdata")
  void solvesTheTestData(Path input) throws Exception {
    assertThat(Jvm.run(input, folder, "-jar", JAR))
        .isEqualTo(new Result(0, Mazes.expectedOutput(input), ""));
  }

  @Test
  void solvesAndChecksThePublicData() throws Exception {
    assumeTrue(Files.isDirectory(CORPUS), "the public data is not in " + CORPUS);
    Path contest = CORPUS.resolve("swerc97.in");
    Path book = CORPUS.resolve("book-extra.in");
    assertThat(Jvm.run(contest, folder, "-jar", JAR).out())
        .isEqualTo(Mazes.expectedOutput(contest));
    assertThat(Jvm.run(book, folder, "-jar", JAR).out().strip())
        .isEqualTo(Mazes.expectedOutput(book));
    for (String name : List.of("swerc97.out", "swerc97-other-ties.out")) {
      assertThat(
              Jvm.run(CORPUS.resolve(name), folder, "-jar", JAR, "check", contest.toString(), "-"))
          .isEqualTo(new Result(0, "", "ok 26 mazes, every answer legal and optimal\n"));
    }
  }

  @Test
  void aPlainSolveLoadsNeitherPicocliNorLambdas() throws Exception {
    for (String operand : List.of("-", SAMPLE.toString())) {
      assertThat(Jvm.run(SAMPLE, folder, "-verbose:class", "-jar", JAR, operand).out())
          .contains("pushingboxes.engine.Solver")
          .doesNotContain("picocli", "LargeTurns")
          .doesNotContainPattern("pushingboxes\\S*Lambda");
    }
  }

  @Test
  void carriesItsVersionAndItsSubmission() throws Exception {
    assertThat(Jvm.run(SAMPLE, folder, "-jar", JAR, "--version").out())
        .matches("pushing-boxes \\d+\\.\\d+\\.\\d+\n");
    assertThat(Jvm.run(SAMPLE, folder, "-jar", JAR, "submission").out())
        .contains("class TwoLevelBfs");
  }

  @Test
  void theLargestMazesFitIn384Megabytes() throws Exception {
    Maze room = openRoom(2000);
    Maze widest = new Generator(Family.SCATTER, 20, 200_000, 5, 1).next();
    Path input = input(room, room, room, room, Mazes.ring(1000), widest);
    Result result = Jvm.run(input, folder, "-Xmx384m", "-jar", JAR, "--costs");
    assertThat(result.err()).isEmpty();
    assertThat(result.out())
        .contains("Maze #4\n3996 3999\n", "Maze #5\n11001 16045001\n", "Maze #6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void theHeaviestShapesAtAQuarterOfTheLimitsFitAQuarterOfTheHeap(String threads) throws Exception {
    Maze[] mazes = {Mazes.pillars(999, 5, 1), Mazes.crossing(1225, 110)};
    Result result =
        Jvm.run(input(mazes), folder, "-Xmx96m", "-jar", JAR, "--costs", "--threads", threads);
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).matches("Maze #1\n1988 \\d+\n\nMaze #2\n\\d+ 2\\d{7}\n\n");
  }

  @Test
  void threadsNeedNoLargerHeap() throws Exception {
    List<Maze> mazes = new ArrayList<>(Collections.nCopies(90, openRoom(490)));
    mazes.add(Sketch.of(Mazes.ring(2400)).embedded(20, 200_000, 0, 0).toMaze());
    Result result =
        Jvm.run(
            input(mazes.toArray(Maze[]::new)),
            folder,
            "-Xmx384m",
            "-jar",
            JAR,
            "--costs",
            "--threads",
            "4");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("Maze #91\n26401 ");
  }

  @Test
  void refusesAnAnswerOverTheLimit() throws Exception {
    String message = "maze 2: the answer is over the limit of 100,000,000 moves\n";
    assertThat(Jvm.run(input(openRoom(3), Mazes.ring(20_000)), folder, "-Xmx384m", "-jar", JAR))
        .isEqualTo(new Result(1, "Maze #1\neSwsE\n\n", "pushing-boxes: <stdin>: " + message));
  }

  @Test
  void aSmallHeapGetsAdvice() throws Exception {
    Result result = Jvm.run(input(openRoom(3), openRoom(2000)), folder, "-Xmx32m", "-jar", JAR);
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.out()).isEqualTo("Maze #1\neSwsE\n\n");
    assertThat(result.err()).contains("-Xmx").hasLineCount(1);
  }

  @Test
  void aBatchLargerThanTheHeapStreams() throws Exception {
    Path input = folder.resolve("many.in");
    Files.writeString(input, MazeFormatter.text(openRoom(20)).repeat(100_000));
    assertThat(Jvm.run(input, folder, "-Xmx24m", "-jar", JAR, "--costs").out())
        .endsWith("Maze #100000\n36 39\n\n");
  }

  @Test
  void manyLargeMazesOrLongAnswersFitTheHeapThatOneNeeds() throws Exception {
    String rooms = MazeFormatter.text(openRoom(490)).repeat(70);
    String rings = MazeFormatter.text(Mazes.ring(100)).repeat(300);
    Path input = Files.writeString(folder.resolve("many.in"), rooms + rings);
    Result result = Jvm.run(input, folder, "-Xmx32m", "-jar", JAR, "--costs", "--threads", "4");
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("Maze #370\n");
  }

  @Test
  void answersWhileStandardInputStaysOpen() throws Exception {
    Process process = new ProcessBuilder(Jvm.command("-jar", JAR)).start();
    try (Writer keyboard = process.outputWriter(UTF_8)) {
      keyboard.append("1 3\nSBT\n").flush();
      assertThat(process.getInputStream().readNBytes(11))
          .asString(UTF_8)
          .isEqualTo("Maze #1\nE\n\n");
      keyboard.append("0 0\n").flush();
      assertThat(process.waitFor()).isZero();
    }
  }

  @Test
  void aClosedPipeEndsItQuietly() throws Exception {
    Process process =
        new ProcessBuilder(Jvm.command("-jar", JAR, input(Mazes.ring(300)).toString())).start();
    process.getInputStream().close();
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aFullDiskIsAnError() throws Exception {
    File full = new File("/dev/full");
    assumeTrue(full.exists(), "this system has no /dev/full");
    Process process =
        new ProcessBuilder(Jvm.command("-jar", JAR, SAMPLE.toString()))
            .redirectOutput(full)
            .start();
    assertThat(process.getErrorStream().readAllBytes())
        .asString(UTF_8)
        .contains("cannot write the output");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"100, 832, --maze=1", "300, 8333, --svg"})
  void aWrongAnswerThatGoesRoundInCirclesIsDrawnInASmallHeap(int side, int laps, String option)
      throws Exception {
    Sketch room = Sketch.of(openRoom(side)).withPieceAt('S', 2, 1).withPieceAt('B', 2, 2);
    Path answer =
        Files.writeString(folder.resolve("answer"), "Maze #1\n" + "EneSesWswNwn".repeat(laps));
    String mazes = input(room.toMaze()).toString();
    Result result = Jvm.run(answer, folder, "-Xmx64m", "-jar", JAR, "show", mazes, "-", option);
    assertThat(result.err()).isEmpty();
    assertThat(result.out().substring(0, 1000))
        .contains("wrong answer: the box ends at row 3, column 3");
  }

  @Test
  void endlessOutputGetsItsVerdictInASmallHeap() throws Exception {
    List<String> command = Jvm.command("-Xmx32m", "-jar", JAR, "stress", "--timeout=60", "--");
    command.addAll(Script.of("flood"));
    assertThat(Jvm.run(SAMPLE, folder, command).out())
        .startsWith("RE endless output")
        .hasSizeLessThan(2000);
  }
}
