package pushingboxes.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.support.Mazes;

class MazeParserTest {
  private static final String CLEAN = "2 4\n#...\nSTB.\n3 1\nT\nB\nS\n1 12\nSB.........T\n0 0\n";
  private static final String OPEN_ENDED = CLEAN.replace("0 0\n", "");
  private static final String SPACED = CLEAN.replaceAll("([#.SBT])(?=[#.SBT])", "$1 ");

  static List<Arguments> savedForms() {
    return List.of(
        arguments("CRLF", CLEAN.replace("\n", "\r\n")),
        arguments("CR", CLEAN.replace("\n", "\r")),
        arguments("mixed line ends", CLEAN.replace(".\n", ".\r\n").replace("T\n", "T\r")),
        arguments("byte-order mark", "\uFEFF" + CLEAN),
        arguments("blank lines", "\n" + CLEAN.replace("\n", "\n \n\n")),
        arguments("indentation", CLEAN.indent(4)),
        arguments("tabs", CLEAN.replace(" ", "\t").replace("\n", "\t\n\t")),
        arguments("no-break spaces", CLEAN.replace(" ", "\u00A0").replace("\n", "\u00A0\n\u3000")),
        arguments("trailing blanks", CLEAN.replace("\n", "  \n")),
        arguments("no last line break", CLEAN.strip()),
        arguments("no 0 0", OPEN_ENDED),
        arguments("neither", OPEN_ENDED.strip()),
        arguments("Ctrl-Z", CLEAN + "\u001A"),
        arguments("Ctrl-Z for 0 0", OPEN_ENDED.strip() + "\u001A"),
        arguments("lower case", CLEAN.toLowerCase(Locale.ROOT)),
        arguments("spaces between cells", SPACED),
        arguments("one line", CLEAN.replace('\n', ' ')),
        arguments("one line with spaces between cells", SPACED.replace('\n', ' ')),
        arguments("leading zeros", CLEAN.replace("2 4", "02 04")),
        arguments("full width", fullWidth(CLEAN)),
        arguments("ellipses", CLEAN.replace("...", "…")),
        arguments("a legend", "S = start, B = box, T = target\n" + CLEAN),
        arguments(
            "a long legend", "1st test, 04.01.2027\nS: you\nB: box\nT: goal\n#: rock\n" + CLEAN),
        arguments("title", "Sample Input\n" + CLEAN),
        arguments("titles in other scripts", "输入样例：\nВходные данные 📦\n" + CLEAN),
        arguments("titles with numbers", "589 - Pushing Boxes\n2027-01-04\n1.\n" + CLEAN),
        arguments("titles with cell letters", "# Problem B.\n#####\nTest set\n" + CLEAN));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedForms")
  void readsASavedFormAsTheCleanOne(String form, String text) throws IOException {
    assertThat(MazeFormatter.input(Mazes.read(Mazes.stream(text)))).as(form).isEqualTo(CLEAN);
    assertThat(MazeFormatter.input(Mazes.read(byteByByte(text)))).as(form).isEqualTo(CLEAN);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedForms")
  void strictReadingRefusesEverySavedForm(String form, String text) {
    assertThatThrownBy(() -> MazeParser.validate(Mazes.stream(text)))
        .as(form)
        .isInstanceOf(InputException.class);
  }

  @Test
  void readsCleanMazesOfAnySizeWhereverTheBufferEnds() throws IOException {
    StringBuilder mazes = new StringBuilder();
    Dice dice = new Dice(1);
    List<Integer> sides = List.of(3, 9, 10, 20, 31, 99, 100);
    for (int i = 0; i < 400; i++) {
      mazes.append(
          MazeFormatter.text(
              new Generator(Family.SCATTER, dice.pick(sides), dice.pick(sides), 30, i).next()));
    }
    String text = mazes + MazeFormatter.END;
    assertThat(MazeFormatter.input(Mazes.read(Mazes.stream(text)))).isEqualTo(text);
    assertThatThrownBy(() -> Mazes.read(Mazes.stream(mazes + "1 3\nSBx\n")))
        .hasMessageStartingWith(text.lines().count() + 1 + ":3: maze 401: ");
  }

  private static InputStream byteByByte(String text) {
    return new FilterInputStream(Mazes.stream(text)) {
      @Override
      public int read(byte[] into, int at, int count) throws IOException {
        return in.read(into, at, 1);
      }
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          2 3/SB/T../0 0      | 2:3: maze 1: row 1 is too short: it has 2 of 3 cells
          2 3/SB/T.../0 0     | 2:3: maze 1: row 1 is too short
          2 3 SB T... 0 0     | 1:7: maze 1: row 1 is too short
          2 3/SBT./../0 0     | 2:4: maze 1: row 1 is too long: the header says 3 columns
          1 3/S B T ./0 0     | 2:7: maze 1: row 1 is too long
          2 3 SBT. .. 0 0     | 1:8: maze 1: row 1 is too long
          2 3/SBT/0 0         | 3:1: maze 1: row 2 is missing: the header says 2 rows
          2 3/SBT/            | 3:1: maze 1: row 2 is missing
          1 3/SBT/.../0 0     | 3:1: maze 1: an extra row: the header says only 1
          1 3/SBT/1 3/.BT     | 3:1: maze 2: the walker S is missing
          1 3/S.T             | 1:1: maze 1: the box B is missing
          1 3/SB.             | 1:1: maze 1: the target T is missing
          1 4/SBTs            | 2:4: maze 1: a second walker S
          1 4/SBBT            | 2:3: maze 1: a second box B
          2 3/SBT/T..         | 3:1: maze 1: a second target T
          1 7/SB…T            | 2:5: maze 1: row 1 is too short: it has 6 of 7 cells
          1 4/SB。T            | 2:3: maze 1: expected one of # . S B T, but found '。' (U+3002)
          2 4/0 4 0 0/0 2 0 3 | 2:1: maze 1: expected one of # . S B T, but found '0'
          1 3 SBT ... 0 0     | 1:9: maze 1: an extra row
          1 3/SBT/# second    | 3:1: maze 2: expected a header of two numbers
          1 3/SBT/########    | 3:1: maze 2: expected a header of two numbers
          > 1 3/> SBT/1 3/SBT | 1:1: maze 1: a maze seems to start here, with cells on line 2
          ..#/1 3/SBT         | 1:1: maze 1: these cells need a header
          row: S.B.T/1 3/SBT  | 1:1: maze 1: these cells need a header
          1 3/\u00A0SBx       | 2:4: maze 1: expected one of # . S B T, but found 'x'
          1 3/SBT;            | 2:4: maze 1: expected the end of row 1, but found ';'
          -1 3/SBT            | 1:1: maze 1: the header has a negative number
          1 3/SBT/1 -3        | 3:1: maze 2: the header has a negative number
          0 3/SBT             | 1:1: maze 1: the header has one zero
          1 3/SBT/3 0         | 3:1: maze 2: the header has one zero
          1 4294967299/SBT    | 1:1: maze 1: the maze is over the limit of 200,000 cells on a side
          200001 1            | 1:1: maze 1: the maze is over the limit of 200,000 cells on a side
          2001 2000           | 1:1: maze 1: the maze is over the limit of 4,000,000 cells
          1 3 7/SBT           | 1:5: maze 1: expected the end of the header, but found '7'
          1 3/SBT/3/SBT       | 3:2: maze 2: expected a header of two numbers
          1 3/SBT/Sample Out  | 3:1: maze 2: expected a header of two numbers
          1x3/SBT/1 3/SBT     | 2:1: maze 1: these cells need a header
          In: 1 3 SBT/1 3/SBT | 1:1: maze 1: a maze seems to start here
          ""                  | 1:1: maze 1: the input has no maze
          Sample Input/       | 2:1: maze 1: the input has no maze
          0 0/                | 1:4: maze 1: the input has no maze
          """)
  void namesThePlaceAndTheCauseOfAFault(String text, String message) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThatThrownBy(() -> Mazes.read(Mazes.stream(text.replace("/", lineEnd))))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith(message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 21/             | 1:1: maze 1: the judge allows at most 20 rows
          1  3/SBT/0 0/     | 1:3: maze 1: extra blanks are not allowed
          1 3/SBT /0 0/     | 2:4: maze 1: extra blanks are not allowed
          1 3/SBT//0 0/     | 3:1: maze 1: blank lines are not allowed
          1 3/SbT/0 0/      | 2:2: maze 1: S, B and T must be in upper case
          1 3/SBT/          | 3:1: maze 1: the input must end with the line 0 0
          1 3/SBT/0 0       | 3:4: maze 1: the last line must end with a line break
          1 3/SBT/0 0//     | 4:1: maze 1: nothing may follow 0 0
          1 3/SBT/0 00/     | 3:4: maze 1: nothing may follow 0 0
          1 3/SBT/-0 0/     | 3:3: maze 2: a number must have no sign
          1 3SBT/0 0/       | 1:4: maze 1: each row must be on a line of its own
          """)
  void strictReadingNamesTheRule(String text, String message) {
    assertThatThrownBy(() -> MazeParser.validate(Mazes.stream(text.replace('/', '\n'))))
        .hasMessageStartingWith(message);
  }

  @Test
  void aTitleMayBeInAnyEncodingButAMazeMayNot() throws IOException {
    Charset gbk = Charset.forName("GBK");
    assertThat(readSavedAs(gbk, "测试数据\n" + CLEAN)).isEqualTo(CLEAN);
    assertThat(readSavedAs(ISO_8859_1, "Entrée\nDonnées\n" + CLEAN)).isEqualTo(CLEAN);
    for (Charset charset : List.of(UTF_16, UTF_16LE, gbk)) {
      assertThatThrownBy(() -> readSavedAs(charset, fullWidth("1 3\nSBT\n") + CLEAN))
          .hasMessageEndingWith("save the file as UTF-8");
    }
  }

  private static String readSavedAs(Charset charset, String text) throws IOException {
    return MazeFormatter.input(Mazes.read(new ByteArrayInputStream(text.getBytes(charset))));
  }

  private static String fullWidth(String text) {
    StringBuilder wide = new StringBuilder();
    text.chars().forEach(c -> wide.append((char) (c == '\n' ? c : c == ' ' ? 0x3000 : c + 0xFEE0)));
    return wide.toString();
  }

  @Test
  void aMazeWithAnExtraRowIsNotHandedOut() throws IOException {
    MazeParser parser = MazeParser.forgiving(Mazes.stream("1 3\nSBT\n...\n"));
    assertThatThrownBy(parser::hasNext).hasMessageContaining("an extra row");
  }

  @Test
  void aDecoratedFirstMazeIsReadOrRefusedButNeverDropped() throws IOException {
    Dice dice = new Dice(8);
    Generator generator = new Generator(Family.TINY, 8);
    int rounds = 10_000;
    int read = 0;
    for (int round = 0; round < rounds; round++) {
      String first = MazeFormatter.text(generator.next());
      String text = decorate(first, dice) + CLEAN;
      try {
        assertThat(MazeFormatter.input(Mazes.read(Mazes.stream(text))))
            .as(text)
            .isEqualTo(first + CLEAN);
        read++;
      } catch (InputException e) {
        assertThat(e).hasMessageMatching("\\d+:\\d+: maze 1: .+");
      }
    }
    assertThat(read).isBetween(rounds / 10, rounds / 2);
  }

  private static String decorate(String maze, Dice dice) {
    String prefix =
        dice.pick(
            List.of(
                "", "", "", "  ", "> ", "// ", "- ", "%d: ", "%d) ", "row %d ", "x", "\"", "第"));
    String suffix = dice.pick(List.of("", "", "", " ", "\",", " |", " end", "<br>"));
    String gap = dice.pick(List.of("", "", "", " ", ", ", "|"));
    StringBuilder text =
        new StringBuilder(
            dice.pick(List.of("", "Sample Input\n", "S = start, B = box, T = target\n", "样例 1\n")));
    List<String> lines = maze.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = i == 0 ? lines.get(i) : String.join(gap, lines.get(i).split(""));
      line = prefix.replace("%d", String.valueOf(i + 1)) + line + suffix + "\n";
      line = dice.chance(20) ? line.toLowerCase(Locale.ROOT) : line;
      text.append(dice.chance(30) && !prefix.equals("第") ? fullWidth(line) : line);
    }
    return text.toString();
  }

  @Test
  void mutatedInputIsReadFaithfullyOrRefusedByName() throws IOException {
    Dice dice = new Dice(589);
    byte[] alphabet = "#.SBTsbt0123- \t\r\n\u001A\0x…".getBytes(UTF_8);
    int accepted = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder(CLEAN);
      for (int edits = dice.between(1, 3); edits > 0; edits--) {
        int at = dice.below(text.length());
        String insert = String.valueOf((char) (alphabet[dice.below(alphabet.length)] & 255));
        text.replace(at, at + dice.below(2), dice.chance(70) ? insert : "");
      }
      byte[] bytes = text.toString().getBytes(ISO_8859_1);
      String read;
      try {
        read = MazeFormatter.input(Mazes.read(new ByteArrayInputStream(bytes)));
      } catch (InputException e) {
        assertThat(e).hasMessageMatching("\\d+:\\d+: maze \\d+: \\P{Cc}+");
        continue;
      }
      accepted++;
      assertThat(pieces(text.toString())).as(text.toString()).startsWith(pieces(read));
      assertThat(isValid(bytes)).as(text.toString()).isEqualTo(read.contentEquals(text));
    }
    assertThat(accepted).isBetween(1000, 10_000);
  }

  private static String pieces(String text) {
    // A title that stands before the first header may hold any letters.
    String decoded = new String(text.getBytes(ISO_8859_1), UTF_8).replace("…", "...");
    String mazes = decoded.replaceFirst("(?s)^.*?(?=\\d[ \t]+\\d)", "");
    return mazes.toUpperCase(Locale.ROOT).replaceAll("[^#.SBT]", "");
  }

  private static boolean isValid(byte[] bytes) throws IOException {
    try {
      return MazeParser.validate(new ByteArrayInputStream(bytes)) > 0;
    } catch (InputException e) {
      return false;
    }
  }
}
