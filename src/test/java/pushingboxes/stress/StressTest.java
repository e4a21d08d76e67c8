package pushingboxes.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeParser;
import pushingboxes.generate.Dice;
import pushingboxes.judge.Rules;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;
import pushingboxes.show.TextPicture;
import pushingboxes.support.Mazes;
import pushingboxes.verdict.Verdict;

class StressTest implements Stress.Listener {
  private static final Solver SOLVER = new Solver();
  private static final Rules JUDGE = new Rules(true, false);
  private static final String SIMPLEST = "1 3\nSBT\n0 0\n";

  private final List<Verdict> announced = new ArrayList<>();
  private Stress stress;

  @Override
  public void progress(String status) {}

  @Override
  public void found(Verdict verdict, String input) {
    announced.add(verdict);
  }

  private String report(FakeProgram program, double seconds, Rules rules) throws Exception {
    stress = new Stress(program, new Stress.Plan(1, seconds, 2, rules, false), program, this);
    stress.run();
    assertThat(stress.report().lines())
        .hasSizeLessThanOrEqualTo(80)
        .noneMatch(line -> line.contains("hang"));
    return stress.report();
  }

  private String report(FakeProgram program) throws Exception {
    return report(program, 0.01, JUDGE);
  }

  private List<Maze> failing() throws IOException {
    return Mazes.read(Mazes.stream(stress.failingInput().orElseThrow()));
  }

  private static FakeProgram flawed(WrongSolver.Flaw flaw) {
    return new FakeProgram(mazes -> WrongSolver.output(flaw, mazes));
  }

  private static String rightOutput(List<Maze> mazes) {
    return Mazes.output(mazes, maze -> SOLVER.solve(maze).toString());
  }

  /** The contest's file has about 4,000 cells. A search's time grows as their square. */
  private static ToDoubleFunction<List<Maze>> secondsForTheContest(double seconds) {
    return mazes ->
        0.01
            + seconds * mazes.stream().mapToDouble(maze -> Math.pow(maze.cells(), 2)).sum() / 1.4e6;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FIRST_ARRIVAL_WINS        | 1 | 40  | moves are enough
          FIRST_SIDE_OF_TARGET_WINS | 1 | 40  | moves are enough
          BOX_NEVER_RETURNS         | 1 | 40  | WA maze 1: Impossible., but
          MOVES_BEFORE_PUSHES       | 1 | 40  | moves are enough
          WALKS_THROUGH_BOX         | 1 | 40  | runs into the box
          STATE_LEFT_OVER           | 2 | 40  | look for state that one leaves to the next
          SHORT_BUFFER              | 1 | 400 | not on the target
          HOLDS_127_PUSHES          | 1 | 400 | Impossible., but 1
          NO_LAST_BLANK_LINE        | 1 | 3   | PE maze 1: a blank line must follow
          CRASH                     | 1 | 40  | out of room for pushes
          HANG                      | 1 | 6   | TLE too slow: did not finish 1 maze in 2 s
          """)
  void exposesAndShrinks(WrongSolver.Flaw flaw, int mazes, int mostCells, String message)
      throws Exception {
    String report = report(flawed(flaw));
    String input = stress.failingInput().orElseThrow();
    assertThat(report).contains(message, input).endsWith("Repeat with --seed 1\n");
    assertThat(MazeParser.validate(Mazes.stream(input))).isEqualTo(mazes);
    assertThat(FakeProgram.cells(failing())).isLessThanOrEqualTo(mostCells);
    assertThat(report.contains(TextPicture.LEGEND)).isEqualTo(report.startsWith("WA"));
  }

  @Test
  void anotherTieIsAFindingOnlyIfExact() throws Exception {
    assertThat(report(flawed(WrongSolver.Flaw.NONE))).startsWith("ok");
    assertThat(report(flawed(WrongSolver.Flaw.NONE), 0.01, new Rules(true, true)))
        .startsWith("WA maze 1: the answer is optimal, but step");
    assertThat(report(flawed(WrongSolver.Flaw.NO_LAST_BLANK_LINE), 0.01, new Rules(false, false)))
        .startsWith("ok");
  }

  @Test
  void theOkLineGivesTheTimeAndOwnsUpToWhatItDidNotTry() throws Exception {
    assertThat(report(FakeProgram.right(), 4, JUDGE))
        .matches(
            "ok no fault found in \\d+ mazes; the judge-sized file took 0.0\\d\\d s of the 2 s allowed; memory is not checked \\(--seed 1\\)\n");
    assertThat(report(FakeProgram.right().taking(secondsForTheContest(1.6)), 10, JUDGE))
        .startsWith("ok")
        .contains("took 1.", "the random search was short");
  }

  @Test
  void aRunThatEndsJustOverTheLimitIsLate() throws Exception {
    assertThat(report(FakeProgram.right().taking(mazes -> 2.038))).startsWith("TLE");
  }

  @ParameterizedTest
  @ValueSource(doubles = {2.2, 4.9, 30, 1000})
  void aRightButSlowProgramIsToldSoWithinTwelveSeconds(double seconds) throws Exception {
    FakeProgram program = FakeProgram.right().taking(secondsForTheContest(seconds));
    assertThat(report(program))
        .startsWith("TLE too slow: did not finish")
        .doesNotContain("look for", "stderr");
    assertThat(program.seconds()).isLessThan(12);
  }

  @Test
  void anEndlessLoopIsShrunkWithinNineSeconds() throws Exception {
    FakeProgram program = flawed(WrongSolver.Flaw.HANG);
    assertThat(report(program)).startsWith("TLE");
    assertThat(program.seconds()).isLessThan(9);
  }

  @Test
  void aLateRunMentionsALargeStderr() throws Exception {
    assertThat(
            report(FakeProgram.right().taking(secondsForTheContest(5)).writingToStderr(30 << 20)))
        .startsWith("TLE too slow: did not finish 26 mazes in 2 s, and wrote 30 MB to stderr");
  }

  @Test
  void aSlowAndWrongProgramIsWrongOnTheSimplestMaze() throws Exception {
    assertThat(
            report(
                FakeProgram.editing((maze, best) -> "Impossible.")
                    .taking(secondsForTheContest(30))))
        .startsWith("WA maze 1: Impossible., but 1 push")
        .doesNotContain("stdin");
    assertThat(stress.failingInput()).hasValue(SIMPLEST);
  }

  @Test
  void aRandomBatchThatIsMerelyTooLargeIsNoFinding() throws Exception {
    // It goes by mazes, which the batches' sizes do not expect.
    assertThat(report(FakeProgram.right().taking(mazes -> 0.06 * mazes.size()), 10, JUDGE))
        .startsWith("ok");
  }

  @Test
  void anEndlessLoopOnARareMazeOrALongInputIsStillFound() throws Exception {
    Predicate<Maze> rare =
        maze -> maze.rows() == 13 && maze.cols() == 17 && SOLVER.solve(maze).pushes() == 3;
    assertThat(
            report(
                FakeProgram.right().taking(mazes -> mazes.stream().anyMatch(rare) ? 1e9 : 0.01),
                10,
                JUDGE))
        .startsWith("TLE");
    assertThat(failing()).anyMatch(rare).hasSizeLessThan(27);
    assertThat(
            report(FakeProgram.right().taking(mazes -> mazes.size() > 300 ? 1e9 : 0.01), 10, JUDGE))
        .startsWith("TLE");
  }

  @Test
  void aSecondStallIsAFindingButOneIsNot() throws Exception {
    AtomicInteger runs = new AtomicInteger();
    assertThat(
            report(
                FakeProgram.right()
                    .taking(
                        mazes -> List.of(12, 16).contains(runs.incrementAndGet()) ? 1e9 : 0.01)))
        .startsWith("TLE")
        .contains(Diagnosis.DOES_NOT_REPEAT);
    runs.set(0);
    assertThat(report(FakeProgram.right().taking(mazes -> runs.incrementAndGet() == 5 ? 3 : 0.01)))
        .startsWith("ok")
        .contains("one run stalled");
  }

  @Test
  void aWrongAnswerThatDoesNotRepeatIsReportedAsThat() throws Exception {
    Dice dice = new Dice(1);
    assertThat(
            report(
                FakeProgram.editing(
                    (maze, best) -> dice.chance(2) ? "Impossible." : best.toString())))
        .startsWith("WA")
        .contains(Diagnosis.DOES_NOT_REPEAT)
        .doesNotContain("look for state");
  }

  @Test
  void aSlipIsAnnouncedAndThenOutrankedByAWrongAnswer() throws Exception {
    Function<Maze, String> answers =
        maze -> SOLVER.solve(maze).pushes() > 20 ? "Impossible" : SOLVER.solve(maze).toString();
    assertThat(
            report(
                new FakeProgram(mazes -> Mazes.output(mazes, answers).replace("Maze #", "Case #"))))
        .startsWith("WA maze 1: Impossible., but 21 pushes");
    assertThat(announced)
        .extracting(Verdict::grade)
        .containsExactly(Verdict.Grade.PE, Verdict.Grade.WA);
  }

  /** A program whose grid keeps the floor of earlier mazes. */
  private static FakeProgram stale(BiFunction<Boolean, Solution, String> answer) {
    return new FakeProgram(
        mazes -> {
          Set<Integer> floor = new HashSet<>();
          return Mazes.output(
              mazes,
              maze -> {
                Sketch given = Sketch.of(maze);
                IntBinaryOperator seen =
                    (row, col) -> {
                      char symbol = given.at(row, col);
                      if (symbol != '#') {
                        floor.add(20 * row + col);
                      }
                      return symbol == '#' && floor.contains(20 * row + col) ? '.' : symbol;
                    };
                return answer.apply(
                    maze.cells() > 8,
                    SOLVER.solve(Sketch.of(maze.rows(), maze.cols(), seen).toMaze()));
              });
        });
  }

  @Test
  void aMazeThatFailsAloneInAnotherWayIsReportedAlone() throws Exception {
    assertThat(report(stale((large, seen) -> seen.isPossible() ? seen.toString() : "")))
        .startsWith("WA")
        .doesNotContain("alone");
    assertThat(failing()).hasSize(1);
  }

  @Test
  void aStaleGridThatSometimesCrashesShrinksToTwoTinyMazes() throws Exception {
    FakeProgram program =
        stale(
            (large, seen) -> {
              if (large && seen.pushes() > 30) {
                throw new IllegalStateException("overflow");
              }
              return seen.toString();
            });
    assertThat(report(program)).contains("Each maze passes alone");
    assertThat(failing()).hasSize(2);
    assertThat(FakeProgram.cells(failing())).isLessThanOrEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          "Maze #1/"  | "Maze #1/rows: 1/" | expected moves (nsewNSEW) or 'Impossible.' on line 2, but found 'rows: 1'
          "Maze #1/"  | "Maze #1/Map read/" | expected moves (nsewNSEW) or 'Impossible.' on line 2, but found 'Map read'
          "Maze #1/"  | "rows: 1/Maze #1/" | expected 'Maze #1' on line 1, but found 'rows: 1'
          "Maze #1/E" | "Case #1/W"        | step 1 (W)
          """)
  void aFaultOnAnyInputIsBlamedAtOnce(String right, String printed, String cause) throws Exception {
    FakeProgram program =
        new FakeProgram(
            mazes ->
                rightOutput(mazes).replace(right.replace('/', '\n'), printed.replace('/', '\n')));
    assertThat(report(program))
        .startsWith("WA maze 1: " + cause)
        .doesNotContain("blank line", "stdin");
    assertThat(program.runs()).isLessThan(10);
  }

  @Test
  void theSameOutputForDifferentInputsGetsAQuestion() throws Exception {
    assertThat(report(new FakeProgram(mazes -> "Maze #1\nEEEEE\n\n")))
        .contains(
            "Output:\n  | Maze #1\n  | EEEEE\n",
            "It printed the same for different inputs: does it read stdin?");
    assertThat(report(new FakeProgram(mazes -> "")))
        .startsWith("WA maze 1: the output ends")
        .contains("The output is empty", "does it read stdin and write stdout?");
    assertThat(report(new FakeProgram(mazes -> rightOutput(mazes.subList(0, 1)))))
        .startsWith("WA maze 2")
        .doesNotContain("stdin");
  }

  @Test
  void aCutAnswerGetsBothLengthsAndThePlaceWhereTheyPart() throws Exception {
    String report = report(FakeProgram.editing((maze, best) -> best.text(400)));
    Solution best = SOLVER.solve(failing().get(0));
    assertThat(report)
        .contains(
            "  yours  ..." + best.text(400).substring(370) + "\n",
            "  ours   ..." + best.text(401).substring(370))
        .contains("Yours has 400 moves and ours " + best.moves() + "; they part at step 401.");
  }

  @Test
  void manyMazesThatWereNotTriedAloneAreNotBlamedOnState() throws Exception {
    FakeProgram program =
        new FakeProgram(
            mazes -> {
              if (mazes.size() > 100) {
                throw new IllegalStateException("too many mazes");
              }
              return rightOutput(mazes);
            });
    assertThat(report(program, 10, JUDGE))
        .startsWith("RE")
        .contains("it has 101 mazes")
        .doesNotContain("look for state");
  }

  @ParameterizedTest
  @CsvSource({
    "WALKS_THROUGH_BOX, WA",
    "NO_LAST_BLANK_LINE, PE",
    "HANG, TLE",
    "NONE, stopped early"
  })
  void ctrlCLeavesWhatWasFound(WrongSolver.Flaw flaw, String start) {
    assertThatThrownBy(() -> report(flawed(flaw).interruptedAfter(5)))
        .isInstanceOf(InterruptedException.class);
    assertThat(stress.report()).startsWith(start).contains("stopped early");
    assertThat(stress.failingInput().isPresent()).isEqualTo(flaw != WrongSolver.Flaw.NONE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSeedGivesTheSameInputOnABusyMachine(boolean crashes) throws Exception {
    Set<String> inputs = new HashSet<>();
    for (double load : new double[] {1, 4, 10}) {
      Dice jitter = new Dice(2);
      FakeProgram program =
          FakeProgram.editing(
              (maze, best) -> {
                boolean rare = maze.rows() == 13 && best.pushes() == 3 && best.moves() > 12;
                if (rare && crashes) {
                  throw new IllegalStateException("rare");
                }
                return rare ? "Impossible." : best.toString();
              });
      program.taking(
          mazes -> load * (0.001 * jitter.between(1, 3) + 1e-7 * FakeProgram.cells(mazes)));
      report(program, 10, JUDGE);
      inputs.add(stress.failingInput().orElseThrow());
    }
    assertThat(inputs).hasSize(1);
  }
}
