package pushingboxes.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeParser;
import pushingboxes.generate.Dice;
import pushingboxes.judge.Fault;
import pushingboxes.judge.Rules;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.support.Mazes;

class StressTest {
  private static final Solver SOLVER = new Solver();

  private static Report stress(FakeProgram program, double seconds, Rules rules) throws Exception {
    return new Stress(program, new Stress.Plan(1, seconds, 2, rules), program, status -> {}).run();
  }

  private static String report(FakeProgram program) throws Exception {
    return stress(program, 0.01, Rules.JUDGE).text(false);
  }

  private static List<Maze> failing(Report report) throws IOException {
    return Mazes.read(Mazes.stream(report.failingInput().orElseThrow()));
  }

  private static FakeProgram flawed(WrongSolver.Flaw flaw) {
    return new FakeProgram(mazes -> WrongSolver.output(flaw, mazes));
  }

  /** The contest's file has about 4,000 cells. */
  private static ToDoubleFunction<List<Maze>> secondsForTheContest(double seconds) {
    return mazes -> 0.01 + seconds * FakeProgram.cells(mazes) / 4000;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FIRST_ARRIVAL_WINS        | 1 | 40  | moves are enough
          FIRST_SIDE_OF_TARGET_WINS | 1 | 40  | moves are enough
          BOX_NEVER_RETURNS         | 1 | 40  | wrong answer maze 1: Impossible., but
          MOVES_BEFORE_PUSHES       | 1 | 40  | moves are enough
          WALKS_THROUGH_BOX         | 1 | 40  | runs into the box
          STATE_LEFT_OVER           | 2 | 40  | Look for state that one leaves to the next
          SHORT_BUFFER              | 1 | 400 | not on the target
          HOLDS_127_PUSHES          | 1 | 400 | Impossible., but 1
          NO_LAST_BLANK_LINE        | 1 | 3   | a blank line must follow
          CRASH                     | 1 | 40  | out of room for pushes
          HANG                      | 1 | 6   | hang: a run took over 4 s; the limit is 2 s
          """)
  void exposesAndShrinks(WrongSolver.Flaw flaw, int mazes, int mostCells, String message)
      throws Exception {
    Report report = stress(flawed(flaw), 0.01, Rules.JUDGE);
    String input = report.failingInput().orElseThrow();
    List<String> lines = report.text(false).lines().toList();
    assertThat(report.text(false)).contains(message, input, "Ours: ", "--seed 1");
    assertThat(lines).last().isEqualTo(lines.get(0));
    assertThat(MazeParser.validate(Mazes.stream(input))).isEqualTo(mazes);
    assertThat(FakeProgram.cells(failing(report))).isLessThanOrEqualTo(mostCells);
  }

  @Test
  void anotherTieIsAFindingOnlyIfExact() throws Exception {
    assertThat(report(flawed(WrongSolver.Flaw.NONE))).startsWith("ok");
    assertThat(stress(flawed(WrongSolver.Flaw.NONE), 0.01, new Rules(true, true)).text(false))
        .startsWith("wrong answer maze 1: the answer is optimal, but step");
    assertThat(
            stress(flawed(WrongSolver.Flaw.NO_LAST_BLANK_LINE), 0.01, Rules.LENIENT).failingInput())
        .isEmpty();
  }

  @Test
  void theOkLineGivesTheTimeAndOwnsUpToAShortSearch() throws Exception {
    assertThat(stress(FakeProgram.right(), 4, Rules.JUDGE).text(false))
        .matches(
            "ok no fault found in \\d+ mazes; the judge-sized file took 0.0\\d\\d s of the 2 s allowed \\(--seed 1\\)\n");
    assertThat(
            stress(FakeProgram.right().taking(secondsForTheContest(1.6)), 10, Rules.JUDGE)
                .text(false))
        .startsWith("ok")
        .contains("took 1.", "the random search got through only");
  }

  @ParameterizedTest
  @CsvSource({"4.9, took 4.8", "30, took over 10 s"})
  void aRightButSlowProgramIsAFinding(double seconds, String time) throws Exception {
    assertThat(report(FakeProgram.right().taking(secondsForTheContest(seconds))))
        .startsWith("too slow: the judge-sized file " + time)
        .contains("the limit is 2 s")
        .doesNotContain("hang", "Look for state");
  }

  @Test
  void slownessHidesNoWrongAnswer() throws Exception {
    FakeProgram cutting =
        FakeProgram.editing(
            (maze, best) -> best.toString().substring(0, Math.min(500, best.toString().length())));
    assertThat(report(cutting.taking(secondsForTheContest(12))))
        .startsWith("wrong answer maze 1: the box ends")
        .contains("Also too slow: the judge-sized file");
  }

  @Test
  void aProgramThatHangsOnEveryFifthRunIsAFindingButOneStallIsNot() throws Exception {
    AtomicInteger runs = new AtomicInteger();
    assertThat(
            report(
                FakeProgram.right().taking(mazes -> runs.incrementAndGet() % 5 == 0 ? 1e9 : 0.01)))
        .startsWith("hang")
        .contains("does not repeat", "uninitialised memory or randomness")
        .doesNotContain("Look for state", "Ours");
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
        .startsWith("wrong answer")
        .contains("does not repeat")
        .doesNotContain("Look for state");
  }

  @Test
  void everyKindIsReportedWithTheGravestFirst() throws Exception {
    Function<Maze, String> answers =
        maze -> {
          Solution best = SOLVER.solve(maze);
          int east = maze.walker() + 1;
          boolean detours = maze.isOpen(east) && east != maze.box() && east != maze.target();
          return !best.isPossible() || best.pushes() > 20
              ? "Impossible"
              : (detours ? "ew" : "") + best;
        };
    String report =
        report(
            new FakeProgram(
                mazes ->
                    Mazes.output(mazes, answers).replace("\n\n", "\n").replace("Maze #", "Maze ")));
    assertThat(report.lines().filter(line -> line.startsWith("wrong") || line.startsWith("Also")))
        .satisfiesExactly(
            line -> assertThat(line).contains("Impossible., but 21 pushes"),
            line -> assertThat(line).contains("moves are enough"),
            line -> assertThat(line).contains("but found 'Maze 1'"),
            line -> assertThat(line).contains("but found 'Impossible'"),
            line -> assertThat(line).contains("a blank line must follow"),
            line -> assertThat(line).contains("Impossible., but 21 pushes"));
  }

  @Test
  void manyMazesThatWereNotTriedAloneAreNotBlamedOnState() throws Exception {
    FakeProgram program =
        new FakeProgram(
            mazes -> {
              if (mazes.size() > 100) {
                throw new IllegalStateException("too many mazes");
              }
              return Mazes.output(mazes, maze -> SOLVER.solve(maze).toString());
            });
    assertThat(stress(program, 10, Rules.JUDGE).text(false))
        .startsWith("crash")
        .contains("The input has 101 mazes")
        .doesNotContain("Look for state", "Ours");
  }

  @Test
  void aHangShrinksToAnInputThatClearlyOverruns() throws Exception {
    ToDoubleFunction<List<Maze>> time =
        mazes ->
            0.01
                + mazes.stream()
                    .mapToDouble(maze -> Math.pow(2, SOLVER.solve(maze).pushes() / 2.0 - 25))
                    .sum();
    Report report = stress(FakeProgram.right().taking(time), 0.01, Rules.JUDGE);
    assertThat(report.text(false)).startsWith("hang").doesNotContain("does not repeat");
    assertThat(time.applyAsDouble(failing(report))).isGreaterThan(4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSeedGivesTheSameInputOnABusyMachine(boolean crashes) throws Exception {
    Set<String> inputs = new HashSet<>();
    for (double load : new double[] {1, 4, 20}) {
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
      inputs.add(stress(program, 10, Rules.JUDGE).failingInput().orElseThrow());
    }
    assertThat(inputs).hasSize(1);
  }

  @Test
  void anEmptyOutputGetsAdvice() throws Exception {
    assertThat(report(new FakeProgram(mazes -> ""))).contains("must read stdin and write stdout");
  }

  @Test
  void everyFaultOfAProgramIsASymptom() {
    assertThat(EnumSet.complementOf(EnumSet.of(Fault.Kind.WRONG_REFERENCE)))
        .allSatisfy(
            kind -> assertThat(Symptom.of(new Fault(1, kind, ""))).hasToString(kind.name()));
  }
}
