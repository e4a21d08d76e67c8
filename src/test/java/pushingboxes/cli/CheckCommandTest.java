package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.format.MazeFormatter;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;

class CheckCommandTest {
  private static final String RIGHT = "Maze #1/esWswN//Maze #2/Impossible.//";
  private static final String NO_BLANKS = "Maze #1/esWswN/Maze #2/Impossible.";

  @TempDir Path folder;
  private String input;

  @BeforeEach
  void writeInput() throws IOException {
    input = file("4 4/TS../.B../..../#.../1 4/BS#T/0 0/");
  }

  private String file(String text) throws IOException {
    return Cli.file(folder, text);
  }

  private static void assertSays(Result result, int code, String message) {
    assertThat(result.err()).startsWith(message).hasLineCount(1);
    assertThat(result.code()).isEqualTo(code);
    assertThat(result.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          esWswN          | 0 | ok 2 mazes, every answer legal and optimal
          wsEseNenW       | 1 | wrong answer maze 1: the box ends at row 1, column 2, not on the target at row 1, column 1; 1 of 2 mazes failed
          ""              | 1 | wrong answer maze 1: the answer is empty, so the box ends at row 2, column 2
          n               | 1 | wrong answer maze 1: step 1 (n) from row 1, column 2 walks out of the maze
          wsss            | 1 | wrong answer maze 1: step 4 (s) from row 3, column 1 walks into the rock at row 4, column 1
          esWW            | 1 | wrong answer maze 1: step 4 (W) from row 2, column 2 pushes the box out of the maze
          SSesW           | 1 | wrong answer maze 1: step 5 (W) from row 4, column 3 pushes the box into the rock at row 4, column 1
          eswswN          | 1 | wrong answer maze 1: step 3 (w) from row 2, column 3 is written as a walk, but runs into the box at row 2, column 2
          EsWswN          | 1 | wrong answer maze 1: step 1 (E) from row 1, column 2 is written as a push, but the box is at row 2, column 2
          Impossible.     | 1 | wrong answer maze 1: Impossible., but 2 pushes and 6 moves are enough (esWswN)
          wsEseNenWW      | 1 | wrong answer maze 1: 4 pushes and 10 moves, but 2 pushes and 6 moves are enough (esWswN)
          weesWswN        | 1 | wrong answer maze 1: 2 pushes and 8 moves, but 2 pushes and 6 moves are enough (esWswN); 1 of 2 mazes failed
          esW swN         | 2 | wrong output format maze 1: expected moves (nsewNSEW) or 'Impossible.' on line 2, but found 'esW swN', with ' ' in column 4
          Impossible      | 1 | wrong answer maze 1: Impossible., but 2 pushes
          """)
  void judgesAnAnswer(String answer, int code, String message) throws IOException {
    assertSays(Cli.run("", "check", input, file(RIGHT.replace("esWswN", answer))), code, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                       | 2 | wrong output format maze 1: the output ends before 'Maze #1'; 2 of 2 mazes failed, counting all from maze 1 on
          Maze #1/esWswN//                         | 2 | wrong output format maze 2: the output ends before 'Maze #2'; 1 of 2 mazes failed
          Maze #1/Maze #2/Impossible.//            | 2 | wrong output format maze 1: no answer follows 'Maze #1' on line 1
          Maze #0/esWswN//Maze #1/Impossible.//    | 2 | wrong output format maze 1: expected 'Maze #1' on line 1, but found 'Maze #0'
          Maze #1/esWswN//Maze #2/Impossible.//x/  | 2 | wrong output format maze 2: this is the last maze, so expected no more text on line 7, but found 'x'
          Maze #1/esWswN/Maze #2/Impossible.//     | 2 | wrong output format maze 1: a blank line must follow each answer
          Maze #1/esWswN//Maze #2/Impossible./     | 2 | wrong output format maze 2: a blank line must follow each answer
          Maze #1/esWswN//Maze #2/Impossible//     | 2 | wrong output format maze 2: expected moves (nsewNSEW) or 'Impossible.' on line 5, but found 'Impossible'
          Case #1/esWswN//Maze #2/w//              | 1 | wrong answer maze 2: step 1 (w)
          Maze #1/esWswN/Maze #2/w/                | 1 | wrong answer maze 2: step 1 (w)
          Maze #1/e//Maze #2/e//                   | 1 | wrong answer maze 1: the box ends at row 2, column 2, not on the target at row 1, column 1; 2 of 2 mazes failed
          """)
  void judgesTheBlocks(String output, int code, String message) {
    assertSays(Cli.run(output.replace('/', '\n'), "check", input, "-"), code, message);
  }

  @Test
  void blankLinesMayBeMissingFromTheAnswerOrOnRequest() throws IOException {
    assertSays(Cli.run("", "check", input, file(RIGHT), file(NO_BLANKS)), 0, "ok");
    assertSays(Cli.run("", "check", "--ignore-blank-lines", input, file(NO_BLANKS)), 0, "ok");
  }

  @Test
  void aMissingOutputFileIsTheContestantsFault() {
    assertSays(Cli.run("", "check", input, "no.out"), 2, "wrong output format the output file is");
  }

  @Test
  void whatIsNotTheContestantsFaultIsAFail() throws IOException {
    String wrong = file(RIGHT.replace("esW", "weesW"));
    String broken = file("1 3/SBT/1 3/SB/");
    assertSays(Cli.run("", "check", broken, wrong), 3, "FAIL " + broken + ":4:3: maze 2: row 1");
    assertSays(Cli.run("", "check", input, wrong, wrong), 3, "FAIL maze 1: ANSWER is itself wrong");
    assertSays(Cli.run("", "check", input, wrong, file(RIGHT + "x")), 3, "FAIL maze 2: ANSWER");
    assertSays(Cli.run("", "check", "no.in", wrong), 3, "FAIL cannot open no.in");
    assertSays(Cli.run("", "check", input), 3, "FAIL Missing required parameter");
    assertSays(Cli.run("", "check", "--nope", input, wrong), 3, "FAIL Unknown option");
    assertSays(Cli.run("", "check", "-", "-"), 3, "FAIL only one file");
  }

  @Test
  void ourOwnCrashIsAFail() {
    InputStream crashing =
        new FilterInputStream(InputStream.nullInputStream()) {
          @Override
          public int read(byte[] into, int at, int count) {
            throw new IllegalStateException("bug");
          }
        };
    assertSays(Cli.run(crashing, "check", input, "-"), 3, "FAIL internal error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          esWswN   | esWswN | 42 | ok
          weesWswN | esWswN | 43 | wrong answer maze 1
          ?        | esWswN | 43 | wrong output format maze 1
          esWswN   | e      | 3  | FAIL maze 1
          """)
  void actsAsAKattisValidator(String team, String jury, int code, String message)
      throws IOException {
    String output = NO_BLANKS.replace("esWswN", team).replace('/', '\n');
    String answer = file(RIGHT.replace("esWswN", jury));
    assertSays(Cli.run(output, "check", "--kattis", input, answer, folder + "/"), code, message);
    assertThat(folder.resolve("judgemessage.txt")).content().startsWith(message);
  }

  @Test
  void validateHasTestlibsCodesAndKattiss() {
    String crlf = "1 3\r\nSBT\r\n0 0\r\n";
    assertSays(Cli.run("", "validate", input), 0, "ok 2 mazes");
    assertSays(Cli.run("", "validate", "--kattis", input), 42, "ok 2 mazes");
    assertSays(Cli.run(crlf, "validate"), 3, "FAIL <stdin>:1:4: maze 1: lines must end in LF");
    assertSays(Cli.run(crlf, "validate", "--kattis"), 43, "FAIL <stdin>:1:4");
  }

  @Test
  void anOutputInUtf16IsNamedAsSuch() throws IOException {
    for (Charset charset : List.of(UTF_16, UTF_16LE)) {
      Path output = Files.writeString(folder.resolve("out"), RIGHT.replace("/", "\r\n"), charset);
      Result result = Cli.run("", "check", input, output.toString());
      assertSays(
          result,
          2,
          "wrong output format maze 1: expected 'Maze #1' on line 1, but found bytes that are not ASCII or UTF-8 text; save the file as UTF-8");
    }
  }

  @Test
  void ctrlZMayOnlyEndAnOutput() throws IOException {
    assertSays(Cli.run("", "check", input, file(RIGHT + "\u001A")), 0, "ok");
    assertSays(Cli.run("", "check", input, file(RIGHT + "\u001Ax")), 2, "wrong output format");
  }

  @Test
  void anOddCharacterInAHeadingIsNamed() throws IOException {
    assertThat(Cli.run("", "check", input, file(RIGHT.replace(' ', '\u00A0'))).err())
        .contains("with a no-break space (U+00A0) in column 5");
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, UTF-8",
    "Maze #1/, 10, goes on",
    "Maze #1/, 101, goes on",
    RIGHT + ", 32, goes on"
  })
  void anEndlessOutputGetsAVerdict(String start, byte repeated, String message) {
    InputStream endless =
        new FilterInputStream(Mazes.stream(start.replace('/', '\n'))) {
          @Override
          public int read(byte[] into, int at, int count) throws IOException {
            Arrays.fill(into, at, at + count, repeated);
            return in.available() > 0 ? in.read(into, at, count) : count;
          }
        };
    Result result = Cli.run(endless, "check", input, "-");
    assertSays(result, 2, "wrong output format");
    assertThat(result.err()).contains(message);
  }

  @Test
  void textBehindTheEndIsNotedAfterTheVerdict() throws IOException {
    String joined = file("1 3/SBT/0 0/1 3/SBT/0 0/");
    String note = "pushing-boxes: " + joined + ": stopped at 0 0";
    assertThat(Cli.run("Maze #1\nE\n\n", "check", joined, "-").err())
        .startsWith("ok 1 maze, every answer legal and optimal\n" + note);
    assertThat(Cli.run("", "show", joined).err()).startsWith(note);
    assertThat(Cli.run("", "show", joined, "--svg").err()).startsWith(note);
  }

  @Test
  void listsTheFirstTwentyMazesThatFailed() throws IOException {
    List<Maze> mazes = Collections.nCopies(30, Sketch.of("SBT").toMaze());
    String many = file(MazeFormatter.input(mazes));
    String right = Mazes.output(mazes, maze -> "E");
    assertThat(Cli.run(right.replace("3\nE", "3\ne"), "check", many, "-").err())
        .endsWith("; 3 of 30 mazes failed: 3, 13, 23\n");
    assertThat(Cli.run(right.replace("\n\n", "\n"), "check", many, "-").err())
        .contains("--ignore-blank-lines", "30 of 30 mazes failed: 1, 2, ")
        .endsWith(" 19, 20, ...\n");
  }

  @Test
  void exactAcceptsOnlyTheAnswerOfTheTieRule() throws IOException {
    String ties = file("2 4/.BTS/..../");
    String other = file("Maze #1/wswwnE//");
    assertSays(Cli.run("", "check", ties, other), 0, "ok");
    assertSays(Cli.run("", "check", "--exact", ties, file("Maze #1/swwwnE//"), other), 0, "ok");
    assertSays(
        Cli.run("", "check", "--exact", ties, other),
        1,
        "wrong answer maze 1: the answer is optimal, but step 1 is w where the tie rule picks s");
  }

  @Test
  void aKattisValidatorTakesAnyFurtherArgumentsAndAnEmptyAnswer() throws IOException {
    String[] args = {
      "check", "--kattis", input, file(""), folder.toString(), "case_sensitive", "--x", "1"
    };
    assertSays(Cli.run(RIGHT.replace('/', '\n'), args), 42, "ok");
    assertSays(
        Cli.run("1 3\nSBT\n0 0\n", "validate", "--kattis", "case_sensitive", "--x=1"), 42, "ok");
    args[2] = file("1 3/SB/");
    assertSays(Cli.run("", args), 3, "FAIL");
    assertThat(folder.resolve("judgemessage.txt")).content().contains("row 1 is too short");
  }

  @Test
  void takesAllOfTestlibsArguments() throws IOException {
    String right = file(RIGHT);
    Path report = folder.resolve("report");
    assertSays(
        Cli.run(
            "",
            "check",
            "--testset",
            "tests",
            "--group",
            "",
            input,
            right,
            right,
            report.toString()),
        0,
        "ok");
    assertThat(report).hasContent("2 mazes, every answer legal and optimal");
    assertSays(
        Cli.run("", "check", input, file("<x>"), right, report.toString(), "-appes"),
        2,
        "wrong output format");
    assertThat(report)
        .content()
        .contains("<result outcome=\"presentation-error\">maze 1:", "&lt;x&gt;");
    assertSays(
        Cli.run("", "check", input, right, right, report.toString(), "x"), 3, "FAIL only -appes");
    assertSays(Cli.run("", "validate", "--testset", "tests", "--group", "1", input), 0, "ok");
  }

  @Test
  void validateNamesEachBadFile() throws IOException {
    String first = file("1 3/SBT/");
    String second = file("1 3/sbt/0 0/");
    Result result = Cli.run("", "validate", first, input, second);
    assertThat(result.err()).contains("FAIL " + first, "FAIL " + second).hasLineCount(2);
    assertThat(result.code()).isEqualTo(3);
    assertSays(Cli.run("", "validate", input, input), 0, "ok 4 mazes in 2 files");
    assertSays(Cli.run("", "validate", "no.in", input), 1, "pushing-boxes: cannot open no.in");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {RIGHT, NO_BLANKS, "1 3/SBT/0 0/", "E", "maze 1: E", "<?xml version='1.0'?><a>"})
  void aFourthFileThatIsNoReportIsLeftAlone(String text) throws IOException {
    String fourth = file(text);
    Result result = Cli.run("", "check", input, file(RIGHT), file(RIGHT), fourth);
    assertSays(result, 3, "FAIL " + fourth);
    assertThat(result.err()).contains("use the test command");
    assertThat(Path.of(fourth)).content().isEqualTo(text.replace('/', '\n'));
  }

  @Test
  void anEarlierReportOfAnyKindIsReplaced() throws IOException {
    String right = file(RIGHT);
    String report = file("");
    for (List<String> earlier :
        List.of(
            List.of(input, right, right, report),
            List.of(input, right, right, report, "-appes"),
            List.of(input, file("Maze #1/Impossible.//"), right, report),
            List.of(input, file("\u0105"), right, report),
            List.of(input, "no.out", right, report),
            List.of("no.in", right, right, report),
            List.of(file("1 3/SB/"), right, right, report))) {
      Cli.run("", Stream.concat(Stream.of("check"), earlier.stream()).toArray(String[]::new));
      assertThat(Path.of(report)).isNotEmptyFile();
      assertSays(Cli.run("", "check", input, right, right, report), 0, "ok");
      Files.writeString(Path.of(report), "");
    }
  }
}
