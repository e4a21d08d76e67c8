package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Suite;
import pushingboxes.maze.Maze;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.Script;
import pushingboxes.verdict.Referee;

class TestCommandTest {
  private static final String INPUT = "3 3/S../.B./..T/0 0/";
  private static final String RIGHT = "Maze #1/eSwsE//";

  @TempDir Path folder;

  private String write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text.replace('/', '\n')).toString();
  }

  /** With the folder's name left out, and every time as T. */
  private Result test(String... args) {
    Result result =
        Cli.run("", Stream.concat(Stream.of("test"), Stream.of(args)).toArray(String[]::new));
    String out =
        result
            .out()
            .replace(folder + File.separator, "")
            .replace(File.separatorChar, '/')
            .replaceAll("\\d+\\.\\d{3} s", "T");
    return new Result(result.code(), out.replaceAll(" +", " "), result.err());
  }

  private Result testScript(List<String> args, String... steps) {
    return test(
        Stream.of(List.of("--timeout=60"), args, List.of("--"), Script.of(steps))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  @Test
  void theTestDataPasses() {
    Result result = test("testdata");
    assertThat(result.out())
        .contains("testdata/sample.in AC T\n")
        .containsPattern("\\d+ cases: \\d+ AC; slowest: \\S+, T\n$");
    assertThat(result.code()).isZero();
  }

  @Test
  void judgesExpectedFilesAtAnyDepthInNaturalOrder() throws IOException {
    for (String name : List.of("10", "2", "deep/er/1", "3", "._2")) {
      write(name + ".in", INPUT);
    }
    write("2.ans", "Maze #1/sEneS");
    write("10.out", RIGHT);
    write("10.ans", "Maze #1/Impossible./");
    write("deep/er/1.out", "Maze #2/eSwsE//");
    Result result = test(folder.toString());
    assertThat(result.out().lines().limit(4))
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("2.in AC T"),
            line -> assertThat(line).startsWith("3.in BROKEN T no expected file; write one with"),
            line -> assertThat(line).startsWith("10.in WA T 10.ans: maze 1: Impossible., but"),
            line ->
                assertThat(line).startsWith("deep/er/1.in WA T 1.out: maze 1: expected 'Maze #1'"));
    assertThat(result.out())
        .containsOnlyOnce("Input:")
        .containsSubsequence(
            "\n\n10.in: WA 10.ans: maze 1",
            "Input:\n3 3\n",
            "Output:",
            "ours eSwsE",
            "ours 1. eS",
            "\n\n4 cases: 1 AC, 2 WA, 1 BROKEN; slowest: ");
    assertThat(result.code()).isEqualTo(2);
    assertThat(test(folder + "/2.ans", folder + "/2.in").out()).startsWith("2.in AC T\n1 case");
    assertThat(test("--exact", folder + "/2.in").out()).contains("WA", "optimal, but step 1 is s");
  }

  @ParameterizedTest
  @CsvSource({
    "input1.txt, output1.txt",
    "in1.txt, ans1.txt",
    "in/x, out/x",
    "1.in.txt, 1.out.txt",
    "B.IN, B.out",
    "input/input00.txt, output/output00.txt",
    "in-place.in, in-place.ans",
    "Input_1, Output_1"
  })
  void findsACaseInEachLayout(String input, String expected) throws IOException {
    write(input, INPUT);
    write(expected, RIGHT);
    write("main.cpp", "");
    assertThat(test(folder.toString()).out()).startsWith(input + " AC T\n1 case: ");
    try (Stream<Path> all = Files.list(folder)) {
      String[] glob =
          all.map(Path::toString).filter(name -> !name.endsWith(".cpp")).toArray(String[]::new);
      assertThat(test(glob).out()).startsWith(input + " AC T\n1 case: ");
    }
    write(expected, "Maze #1/E//");
    assertThat(test(folder.resolve(input).toString()).out()).startsWith(input + " WA T ");
  }

  @Test
  void aNamedFileIsACaseWhateverItsName() throws IOException {
    assertThat(testScript(List.of(write("mazes.txt", INPUT)), "solve").out())
        .startsWith("mazes.txt AC T");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out=Maze #1/sEneS//               | AC T
          out=Maze #1/E//                   | WA T maze 1: step 1 (E)
          out=Case #1/E//                   | WA T maze 1: step 1 (E)
          out=                              | WA T maze 1: the output ends
          out=Maze #1/debug/sEneS//         | WA T maze 1: expected moves
          out=Case #1/sEneS//               | PE T maze 1: expected 'Maze #1'
          out=Maze #1/ sEneS//              | PE T maze 1: expected moves
          out=Maze #1/sEneS/                | PE T maze 1: a blank
          out=Maze #1/sEneS//,err=oh,exit=1 | RE T exit code 1
          flood                             | RE T endless output
          """)
  void judgesAProgram(String steps, String verdict) throws IOException {
    Result result = testScript(List.of(write("a.in", INPUT)), steps.split(",", -1));
    assertThat(result.out()).startsWith("a.in " + verdict);
    assertThat(result.code()).isEqualTo(verdict.startsWith("AC") ? 0 : 1);
    assertThat(result.out().contains("S walker"))
        .as("a picture")
        .isEqualTo(verdict.contains("step"));
  }

  @Test
  void aReportOnTheLargestMazeFits80Lines() throws IOException {
    Maze maze = Suite.LARGER_PARTS.get(Suite.LARGER_PARTS.size() - 1).mazes().get(1);
    String input = write("a.in", MazeFormatter.input(List.of(maze, maze)));
    String cut = "out=Maze #1/" + new Solver().solve(maze).text(400) + "//" + "more/".repeat(50);
    assertThat(testScript(List.of(input), "err-count=100", cut).out().lines())
        .hasSizeLessThanOrEqualTo(80)
        .containsSubsequence(
            "Stderr:", "Maze 1 of the 2 in the input:", "The output starts:", "Answers to maze 1:")
        .anyMatch(line -> line.matches("yours \\d+\\. \\S+ ours \\d+\\. \\S+"));
  }

  @Test
  void aFailingCaseOverTheJudgesSizeIsCalledThat() throws IOException {
    String input = write("a.in", MazeFormatter.text(Mazes.ring(3)));
    assertThat(testScript(List.of(input), "exit=1").out())
        .startsWith("a.in RE T exit code 1; the case is over the judge's 20x20\n");
    assertThat(testScript(List.of(input), "solve").out()).startsWith("a.in AC T\n");
  }

  @Test
  void aProgramOverTheLimitIsLate() throws IOException {
    List<String> args = new ArrayList<>(List.of("--timeout", "0.1", write("a.in", INPUT), "--"));
    args.addAll(Script.of("solve", "sleep"));
    assertThat(test(args.toArray(String[]::new)).out())
        .startsWith("a.in TLE T too slow: did not finish 1 maze in 0.1 s");
  }

  @Test
  void aProgramThatIsStoppedIsEndedWithItsChildren() throws Exception {
    Path pid = folder.resolve("pid");
    assertThat(testScript(List.of(write("a.in", INPUT)), "child=" + pid, "flood").code())
        .isEqualTo(1);
    assertThat(Script.childEnds(pid)).isTrue();
  }

  @Test
  void textBehindTheEndIsNotedOnceWhateverTheVerdict() throws IOException {
    String input = write("a.in", "1 3\nSBT\n0 0\n1 3\nSBT\n");
    for (String step : List.of("solve", "exit=1")) {
      assertThat(testScript(List.of(input), step).err()).containsOnlyOnce("stopped at 0 0");
    }
  }

  @Test
  void aRightAnswerOfAnyLengthPasses() throws IOException {
    Maze ring = Mazes.ring(1100);
    String answer =
        write("answer", Mazes.output(List.of(ring), maze -> new Solver().solve(maze).toString()));
    assertThat(new File(answer).length()).isGreaterThan(Referee.SPARE_OUTPUT);
    assertThat(
            testScript(List.of(write("a.in", MazeFormatter.text(ring))), "out-file=" + answer)
                .code())
        .isZero();
  }

  @Test
  void aBrokenInputIsNamedAndTheOthersStillRun() throws IOException {
    write("1.in", "1 3/SB/");
    write("1.out", RIGHT);
    write("2.in", INPUT);
    String answer = write("2.out", RIGHT);
    for (Result result :
        List.of(
            test(folder.toString()),
            testScript(List.of(folder.toString()), "out-file=" + answer))) {
      assertThat(result.out())
          .startsWith("1.in BROKEN T 1.in:2:3: maze 1: row 1 is too short")
          .contains("2.in AC", "1 AC, 1 BROKEN");
      assertThat(result.code()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          docs                                 | no case found
          no-such-folder                       | cannot open no-such-folder
          no-such-*.in                         | cannot open no-such-*.in (No such file
          testdata --                          | a COMMAND must follow
          --junit testdata/sample.in testdata  | --junit needs a name
          --timeout 0 testdata                 | --timeout must be
          testdata -- ./no-such-program        | cannot start './no-such-program'
          """)
  void badUsageExitsWith2(String args, String message) {
    Result result = test(args.split(" ", -1));
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(result.code()).isEqualTo(2);
  }

  @Test
  void aCommandThatCannotStartGetsAdvice() throws IOException {
    assertThat(test("testdata", "--", write("mine.cpp", "")).err()).contains("compile it first");
    assertThat(test("testdata", "--", folder + "/mine").err()).contains("mine.cpp first");
    assertThat(test("testdata", "--", write("mine.py", "")).err()).contains("its interpreter");
    assertThat(test("testdata", "--", "python3 mine.py").err()).contains("drop the quotes");
  }

  @ParameterizedTest
  @CsvSource({"true, E, 1", "false, E, 1", "true, eSwsE, 0", "false, eSwsE, 2"})
  void aFailedWriteKeepsTheReportAndAFailingExitCode(boolean readerLeft, String answer, int code)
      throws IOException {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw readerLeft ? new StandardOutput.ClosedPipeException() : new IOException("full");
          }
        };
    Path report = folder.resolve("report.xml");
    write("a.out", "Maze #1/" + answer);
    String[] args = {"test", "--junit", report.toString(), "testdata", write("a.in", INPUT)};
    assertThat(Main.run(args, new Streams(Mazes.stream(""), closed, closed))).isEqualTo(code);
    assertThat(report).content().contains("a.in");
  }

  @Test
  void namesAndOutputStayTextInTheReport() throws Exception {
    String name = write("a & 'b' $(c).in", INPUT);
    write("broken.in", "");
    File report = folder.resolve("new/report.xml").toFile();
    Result result =
        testScript(
            List.of("--junit", report.toString(), folder.toString()), "err-markup", "exit=3");
    assertThat(result.out()).contains("| <x>]]>??");
    Element suite =
        (Element)
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report)
                .getElementsByTagName("testsuite")
                .item(0);
    assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
        .containsExactly("2", "1", "1");
    assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"))
        .isEqualTo(name);
    assertThat(suite.getElementsByTagName("system-err").item(0).getTextContent())
        .isEqualTo("<x>]]>??");
    // Jenkins refuses any other attribute, and test-summary prints both the message and the body.
    assertThat(suite.getElementsByTagName("testcase").item(0).getAttributes().getLength())
        .isEqualTo(3);
    Element failure = (Element) suite.getElementsByTagName("failure").item(0);
    assertThat(List.of(failure.getAttribute("message"), failure.getTextContent()))
        .containsExactly("RE", "exit code 3");
  }

  @Test
  void aProgramGetsTheCleanFormOfATypedCase() throws IOException {
    Path seen = folder.resolve("seen");
    testScript(List.of(write("a.in", "\uFEFFTitle\r/1 3\r/s b t")), "save-stdin=" + seen);
    assertThat(seen).content().isEqualTo("1 3\nSBT\n0 0\n");
  }
}
