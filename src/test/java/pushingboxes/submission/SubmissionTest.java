package pushingboxes.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.support.Jvm;
import pushingboxes.support.Mazes;

class SubmissionTest {
  @TempDir static Path folder;

  @BeforeAll
  static void compileAsJava8() throws IOException {
    String file = Files.writeString(folder.resolve("Main.java"), Submission.source()).toString();
    String[] args = {"--release", "8", "-Xlint:-options", "-cp", folder.toString(), file};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, args)).isZero();
  }

  @Test
  void keepsToTheJudgesRules() throws IOException {
    assertThat(Submission.source().replace("\n", "\r\n"))
        .hasSizeLessThan(40_000)
        .matches("\\p{ASCII}*")
        .contains("\nclass Main {\r\n", "\n\tpublic static void main")
        .doesNotContain(
            "package ",
            "MazeParser",
            "LargeTurns",
            "Thread",
            "concurrent",
            "public class",
            "public final class");
  }

  @ParameterizedTest
  @MethodSource("pushingboxes.support.Mazes#testdata")
  void solvesTheTestData(Path input) throws IOException, InterruptedException {
    // The judge's input is clean, but for its line ends.
    String clean = MazeFormatter.input(Mazes.read(Files.newInputStream(input)));
    Path file = Files.writeString(folder.resolve("clean.in"), clean.replace("\n", "\r\n"));
    assertThat(Jvm.run(file, folder, "-Xmx32m", "-cp", folder.toString(), "Main"))
        .isEqualTo(new Jvm.Result(0, Mazes.expectedOutput(input), ""));
  }

  @Test
  void solvesEveryFamilyAsTheJarDoes() throws IOException, InterruptedException {
    List<Maze> mazes = new ArrayList<>();
    for (Family family : Family.values()) {
      mazes.addAll(Mazes.generate(family, 200, 1));
    }
    Path file = Files.writeString(folder.resolve("families.in"), MazeFormatter.input(mazes));
    Solver solver = new Solver();
    assertThat(Jvm.run(file, folder, "-cp", folder.toString(), "Main"))
        .isEqualTo(
            new Jvm.Result(0, Mazes.output(mazes, maze -> solver.solve(maze).toString()), ""));
  }
}
