package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.maze.Maze;
import pushingboxes.run.Program;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;

@EnabledOnOs({OS.LINUX, OS.MAC})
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
    String out = result.out().replace(folder + "/", "").replaceAll("\\d+\\.\\d{3} s", "T");
    return new Result(result.code(), out.replaceAll(" +", " "), result.err());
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
    assertThat(result.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("2.in AC T"),
            line ->
                assertThat(line).startsWith("3.in PE T no .out or .ans file").endsWith("show 3.in"),
            line ->
                assertThat(line)
                    .startsWith("10.in WA T 10.ans: wrong answer maze 1")
                    .endsWith("show 10.in 10.ans --maze 1"),
            line -> assertThat(line).startsWith("deep/er/1.in PE T 1.out: wrong output format"),
            line -> assertThat(line).startsWith("4 cases: 1 AC, 1 WA, 2 PE; slowest: "));
    assertThat(result.code()).isEqualTo(1);
    assertThat(test(folder + "/2.ans", folder + "/2.in").out()).startsWith("2.in AC T\n1 case");
    assertThat(test("--exact", folder + "/2.in").out()).contains("WA", "optimal, but step 1 is s");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          printf 'Maze #1\\nsEneS\\n\\n'                       ; 0 ; a.in AC T
          printf 'Maze #1\\nE\\n\\n'                           ; 1 ; a.in WA T wrong answer maze 1
          printf 'Maze #1\\nsEneS\\n'                          ; 1 ; a.in PE T wrong output format maze 1: a blank
          printf 'Maze #1\\nsEneS\\n\\n' && echo oh >&2 && false ; 1 ; "a.in RE T exit code 1; stderr: oh; to see it drawn"
          yes                                                ; 1 ; a.in RE T stopped for endless output
          """)
  void judgesAProgram(String script, int code, String line) throws IOException {
    Result result = test("--timeout", "60", write("a.in", INPUT), "--", "sh", "-c", script);
    assertThat(result.out()).startsWith(line).hasLineCount(2);
    assertThat(result.code()).isEqualTo(code);
  }

  @Test
  void aProgramOverTheLimitIsEndedWithItsChildren() throws Exception {
    Path pid = folder.resolve("pid");
    Result result =
        test(
            "--timeout",
            "0.5",
            write("a.in", INPUT),
            "--",
            "sh",
            "-c",
            "sleep 120 & echo $! > $0; wait",
            pid.toString());
    assertThat(result.out()).startsWith("a.in TLE T not finished after 0.5 s");
    assertThat(result.code()).isEqualTo(1);
    long child = Long.parseLong(Files.readString(pid).strip());
    for (int i = 0; i < 3000 && isRunning(child); i++) {
      Thread.sleep(10); // a signal takes effect a moment after it is sent
    }
    assertThat(isRunning(child)).isFalse();
  }

  // A dead process that nobody has reaped yet is still listed, but has no command.
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  @Test
  void textBehindTheEndIsNotedOnceWhateverTheVerdict() throws IOException {
    String input = write("a.in", "1 3\nSBT\n0 0\n1 3\nSBT\n");
    for (String program : List.of("true", "false")) {
      assertThat(test(input, "--", program).err()).containsOnlyOnce("stopped at 0 0");
    }
  }

  @Test
  void aRightAnswerOfAnyLengthPasses() throws IOException {
    Maze ring = Mazes.ring(1100);
    String answer =
        write("answer", Mazes.output(List.of(ring), maze -> new Solver().solve(maze).toString()));
    assertThat(new File(answer).length()).isGreaterThan(Program.SPARE_OUTPUT);
    assertThat(
            test("--timeout", "60", write("a.in", MazeFormatter.text(ring)), "--", "cat", answer)
                .code())
        .isZero();
  }

  @Test
  void aBrokenInputIsNamedAndTheOthersStillRun() throws IOException {
    write("1.in", "1 3/SB/");
    write("2.in", INPUT);
    String answer = write("2.out", RIGHT);
    for (Result result :
        List.of(test(folder.toString()), test(folder.toString(), "--", "cat", answer))) {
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
          testdata pom.xml                     | a program to run goes after --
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

  @Test
  void aClosedPipeKeepsTheExitCodeAndTheReport() throws IOException {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new StandardOutput.ClosedPipeException();
          }
        };
    Path report = folder.resolve("report.xml");
    String[] args = {"test", "--junit", report.toString(), "testdata", write("a.in", INPUT)};
    assertThat(Main.run(args, new Streams(Mazes.stream(""), closed, closed))).isEqualTo(1);
    assertThat(report).exists();
  }

  @Test
  void namesAndOutputStayTextInTheReportAndInTheHint() throws Exception {
    String name = write("<a> & 'b' $(c).in", INPUT);
    write("broken.in", "");
    File report = folder.resolve("new/report.xml").toFile();
    Result result =
        test(
            "--junit",
            report.toString(),
            folder.toString(),
            "--",
            "sh",
            "-c",
            "printf '<x>]]>\\033\\000' >&2; exit 3");
    assertThat(result.out()).contains("show '<a> & '\\''b'\\'' $(c).in'").doesNotContain("\033");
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
  }

  @Test
  void aProgramGetsTheCleanFormOfATypedCase() throws IOException {
    Path seen = folder.resolve("seen");
    test(write("a.in", "\uFEFFTitle\r/1 3\r/s b t"), "--", "sh", "-c", "cat > $0", seen.toString());
    assertThat(seen).content().isEqualTo("1 3\nSBT\n0 0\n");
  }
}
