package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.cases.Case;
import pushingboxes.cases.CaseFinder;
import pushingboxes.engine.Solver;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Stage;
import pushingboxes.stress.WrongSolver;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.Oracle;

class GenerateCommandTest {
  private final Solver solver = new Solver();

  private static Result generate(String args) {
    return Cli.run("", ("generate " + args).strip().split(" ", -1));
  }

  private static List<Maze> mazes(String args) throws IOException {
    return Mazes.read(Mazes.stream(generate(args).out()));
  }

  @ParameterizedTest
  @EnumSource
  void everyFamilyPassesValidate(Family family) {
    assertThat(Cli.run(generate("--family " + family).out(), "validate").err())
        .isEqualTo("ok 100 mazes\n");
  }

  // Users keep seeds, so a change here needs an entry in the changelog.
  @ParameterizedTest
  @CsvSource({
    "MIXED, 1448267297",
    "WINDING, 1402018034",
    "SCATTER, 3982203581",
    "OPEN, 59465245",
    "DOORWAYS, 2681175645",
    "TRADEOFF, 1146377842",
    "LONG, 4203070144",
    "THIN, 187647940",
    "TINY, 158222709",
    "IMPOSSIBLE, 3871760581",
    "RING, 3137002093"
  })
  void theBytesAreFixedByTheArguments(Family family, long expected) {
    CRC32 checksum = new CRC32();
    checksum.update(generate("--count 200 --family " + family).out().getBytes(US_ASCII));
    assertThat(checksum.getValue()).isEqualTo(expected);
  }

  @Test
  void anotherSeedGivesOtherMazes() {
    assertThat(generate("--seed 2").out()).isNotEqualTo(generate("").out());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "--seed 2",
        "--rows 4 --cols 4",
        "--rows 20 --cols 20",
        "--rows 1",
        "--rows 1 --cols 1500"
      })
  void mostMixedMazesAreSolvable(String args) throws IOException {
    assertThat(mazes(args).stream().filter(solver::isPossible).count()).isBetween(70L, 95L);
  }

  @Test
  void tradeoffsHaveAShorterAnswerWithMorePushes() throws IOException {
    for (Maze maze : mazes("--family tradeoff --count 40")) {
      assertThat(Oracle.solveForFewestMoves(Mazes.rows(maze)))
          .hasSizeLessThan(solver.solve(maze).moves());
    }
  }

  @Test
  void longAnswersAreLongAndVaried() throws IOException {
    List<Maze> mazes = mazes("--family long");
    assertThat(mazes).allMatch(maze -> solver.solve(maze).moves() >= 600);
    assertThat(mazes.stream().map(maze -> solver.solve(maze).toString()).distinct())
        .hasSizeGreaterThan(30);
  }

  @Test
  void impossibleMazesAre() throws IOException {
    assertThat(mazes("--family impossible")).noneMatch(solver::isPossible);
  }

  @Test
  void doorwaysSendTheWalkerFarOrTheBoxBack() throws IOException {
    assertThat(mazes("--family doorways"))
        .filteredOn(maze -> solver.solve(maze).toString().matches(".*[A-Z][a-z]{10,}[A-Z].*"))
        .hasSizeGreaterThan(70);
  }

  @Test
  void densityIsThePercentageOfRock() {
    String text = generate("--family scatter --rows 100 --cols 100 --density 20").out();
    assertThat(text.chars().filter(c -> c == '#').count()).isBetween(195_000L, 205_000L);
  }

  @Test
  void theRingIsTheOneAmongTheTrickyMazes() throws IOException {
    assertThat(Files.readString(Path.of("testdata/tricky.in")))
        .endsWith(generate("--family ring --rows 7 --cols 20 --count 1").out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--rows 1 --cols 3", "--rows 2 --cols 2", "--rows 30 --cols 70"})
  void anySizeIsHonoured(String size) throws IOException {
    assertThat(mazes(size + " --count 20"))
        .hasSize(20)
        .allMatch(maze -> size.equals("--rows " + maze.rows() + " --cols " + maze.cols()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --family long --rows 10 | needs at least 14 rows and 14 columns
          --rows 1 --cols 2       | needs at least 3 cells
          --rows 3000 --cols 3000 | over the limit of 4,000,000 cells
          --rows 0                | must be at least 1
          --count 0               | must be at least 1
          --density 20            | --density needs --family scatter
          --family nope           | doorways
          --suite x --seed 2      | takes no other option
          """)
  void refusesWhatItCannotMake(String args, String message) {
    Result result = generate(args);
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).containsIgnoringCase(message);
  }

  @Test
  void windingMazesHaveManyPushes() throws IOException {
    assertThat(mazes("--family winding")).allMatch(maze -> solver.solve(maze).pushes() >= 130);
  }

  @Test
  void theDefaultOutputHasFullSizeAndWindingMazes() throws IOException {
    assertThat(mazes(""))
        .anyMatch(maze -> solver.solve(maze).pushes() >= 130)
        .anyMatch(maze -> solver.solve(maze).moves() >= 600)
        .filteredOn(maze -> maze.cells() == 400)
        .hasSizeGreaterThanOrEqualTo(20);
  }

  @Test
  void theSuiteIsValidAndOverwritesNothing(@TempDir Path folder) throws IOException {
    String suite = folder.resolve("suite").toString();
    assertThat(Cli.run("", "generate", "--suite", suite).code()).isZero();
    assertThat(Cli.run("", "test", "--exact", suite).out()).contains("17 cases: 17 AC");
    for (Case test : CaseFinder.findAll(List.of(Path.of(suite)))) {
      assertThat(Cli.run("", "validate", test.name()).code()).isZero();
    }
    Path mine = Files.writeString(folder.resolve("extremes.ans"), "mine");
    assertThat(Cli.run("", "generate", "--suite", folder.toString()).code()).isEqualTo(1);
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("traps-1.in")).doesNotExist();
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"CRASH", "HANG"})
  void theSuiteFailsEveryWrongSolver(WrongSolver.Flaw flaw, @TempDir Path folder)
      throws IOException {
    Cli.run("", "generate", "--suite", folder.toString());
    int failed = 0;
    for (Case test : CaseFinder.findAll(List.of(folder))) {
      String output =
          WrongSolver.output(flaw, Mazes.read(Mazes.stream(Files.readString(test.input()))));
      failed += Cli.run(output, "check", test.name(), "-").code();
    }
    assertThat(failed > 0).isEqualTo(flaw != WrongSolver.Flaw.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--rows 1200 --cols 1200 --count 5", "--rows 5 --cols 2000 --count 3"})
  void largeDoorwaysKeepTheirPromise(String size) throws IOException {
    assertThat(mazes("--family doorways " + size))
        .isNotEmpty()
        .allMatch(maze -> size.startsWith("--rows " + maze.rows() + " --cols " + maze.cols()))
        .allMatch(
            maze ->
                solver.solve(maze).toString().matches(".*[A-Z][a-z]{10,}[A-Z].*")
                    || boxComesBack(maze));
  }

  private boolean boxComesBack(Maze maze) {
    List<Stage> stages = Stage.allOf(maze, solver.solve(maze));
    return stages.stream().map(Stage::from).distinct().count() < stages.size();
  }
}
