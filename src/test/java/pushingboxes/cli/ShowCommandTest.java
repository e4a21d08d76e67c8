package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.show.Picture;
import pushingboxes.show.Story;
import pushingboxes.show.SvgPicture;
import pushingboxes.show.TextPicture;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;

class ShowCommandTest {
  private static final String INPUT = "1 3\nBST\n3 4\nTS..\n..B.\n....\n0 0\n";

  @TempDir Path folder;

  private String answering(String moves) throws IOException {
    return Cli.file(folder, "Maze #1/Impossible.//Maze #2/" + moves + "//");
  }

  @Test
  void drawsAFrameForEachRunOfPushes() {
    assertThat(Cli.run(INPUT, "show", "-").out())
        .startsWith(
            """
            Maze #1: Impossible.
            The box is in a corner, so it cannot be pushed.

            BST

            Maze #2: 3 pushes and 8 moves

            1. sseN   2. enWW
            TS*.      T*B<
            .vB.      ..S^
            .>^.      ....
            """);
  }

  @Test
  void marksTheFirstIllegalMove() throws IOException {
    assertThat(Cli.run(INPUT, "show", "-", answering("sEEnnn"), "--maze", "2").out())
        .startsWith(
            """
            Maze #2: wrong answer: step 3 (E) from row 2, column 3 pushes the box out of the maze

            1. sE   2. E
            TS..    T...
            .>B*    ..XB
            ....    ....
            """);
  }

  @Test
  void colourChangesNothingElse() throws IOException {
    Maze maze = Mazes.ring(2);
    Story story = Story.of(maze, new Solver().solve(maze), new Solver());
    String coloured = drawn(new TextPicture(true), story);
    assertThat(coloured).contains("\033[");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualTo(drawn(new TextPicture(false), story));
  }

  @Test
  void textFromAnOutputStaysText() throws Exception {
    String output = answering("e<script>&\033\uFFFF");
    assertThat(Cli.run(INPUT, "show", "-", output).out()).contains("e<script>&??");
    String svg = Cli.run(INPUT, "show", "-", output, "--maze", "2", "--svg").out();
    Document parsed =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(Mazes.stream(svg));
    assertThat(parsed.getElementsByTagName("script").getLength()).isZero();
    assertThat(parsed.getElementsByTagName("title").item(0).getTextContent())
        .contains("e<script>&??");
  }

  @Test
  void theReadmesPictureIsCurrent() {
    assertThat(Path.of("docs/doorway.svg"))
        .hasContent(Cli.run("", "show", "testdata/doorway.in", "--svg").out());
  }

  @Test
  void refusesWhatItCannotDraw() throws IOException {
    String wide = MazeFormatter.text(Mazes.ring(20));
    String tooWide = "maze 1: too large to draw: the limit for text is 100 rows and columns\n";
    assertThat(Cli.run(wide, "show", "-"))
        .isEqualTo(new Result(1, "", "pushing-boxes: <stdin>: " + tooWide));
    assertThat(Cli.run(wide, "show", "-", "--svg").out()).endsWith("</svg>\n");
    assertThat(Cli.run(INPUT, "show", "-", answering("ew".repeat(5001))).err())
        .contains("maze 2: too large to draw: the limit for text is 10,000 moves");
    assertThat(Cli.run(INPUT, "show", "-", "--maze", "3").err()).contains("INPUT has 2");
    assertThat(Cli.run(INPUT, "show", "-", Cli.file(folder, "")).err()).contains("output ends");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 6 S#.B.T          | The walker cannot get behind the box to push it.//S#.B.T
          1 7 SB..#.T         | There is no room to push the box onto the target; it can reach the 2 cells marked o.//SBoo#.T
          2 5 .B.S. T....     | No pushes take the box beyond the 4 cells marked o.//oBoSo/T....
          """)
  void anImpossibleMazeSaysWhyAndMarksWhereTheBoxCanGo(String input, String picture) {
    assertThat(Cli.run(input, "show", "-").out()).contains(picture.replace('/', '\n'));
  }

  @Test
  void aWrongAnswerIsDrawnWithOurs() throws IOException {
    String ours = "Ours: 3 pushes and 8 moves";
    assertThat(Cli.run(INPUT, "show", "-", answering("Impossible.")).out())
        .contains(ours, "1. sseN");
    assertThat(Cli.run(INPUT, "show", "-", answering("sE"), "--maze", "2", "--svg").out())
        .contains(ours);
    assertThat(Cli.run(INPUT, "show", "-", answering("sseNenWW")).out()).doesNotContain("Ours");
  }

  @Test
  void everyRunHasALabelThatNoOtherHides() throws IOException {
    Solver solver = new Solver();
    for (Maze maze : Mazes.generate(Family.LONG, 30, 1)) {
      Solution best = solver.solve(maze);
      String svg = drawn(new SvgPicture(), Story.of(maze, best, solver));
      List<int[]> labels =
          Pattern.compile("cx=\"(\\d+)\" cy=\"(\\d+)\" r=\"7\"")
              .matcher(svg)
              .results()
              .map(
                  label ->
                      new int[] {
                        Integer.parseInt(label.group(1)), Integer.parseInt(label.group(2))
                      })
              .toList();
      assertThat(labels).hasSize(best.toString().split("[A-Z]+").length);
      for (int[] label : labels) {
        assertThat(labels)
            .filteredOn(other -> Math.hypot(other[0] - label[0], other[1] - label[1]) < 16)
            .hasSize(1);
      }
    }
  }

  private static String drawn(Picture picture, Story story) throws IOException {
    StringBuilder page = new StringBuilder();
    picture.draw("Title", story, page);
    return page.toString();
  }

  @Test
  void eachPanelOfAnSvgHasItsOwnMoves() throws IOException {
    String[] panels =
        Cli.run(INPUT, "show", "-", answering("ewsseNenWW"), "--maze", "2", "--svg")
            .out()
            .split(">Ours", -1);
    assertThat(panels[0]).contains(">ewsseNenWW<").doesNotContain("(sseNenWW");
    assertThat(panels[1]).contains(">sseNenWW<");
  }
}
