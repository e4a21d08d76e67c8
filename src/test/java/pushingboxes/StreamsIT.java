package pushingboxes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.support.Jvm;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.NonBlocking;

/** The built jar on the odd standard streams and locales that real parents give it. */
@EnabledOnOs(OS.LINUX)
class StreamsIT {
  @TempDir Path folder;

  private static Process startNonBlocking(String... args) throws IOException {
    List<String> command = Jvm.testMain(NonBlocking.class, args);
    command.add(1, "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED");
    return new ProcessBuilder(command).start();
  }

  /** Lets the pipe stand full for a while before it reads anything. */
  private static String readSlowly(Process process) throws Exception {
    while (process.isAlive() && process.getInputStream().available() < 50_000) {
      Thread.sleep(10);
    }
    Thread.sleep(100);
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return out;
  }

  @Test
  void aSolveWaitsForSlowNonBlockingPipesAtBothEnds() throws Exception {
    Maze ring = Mazes.ring(200);
    Process process = startNonBlocking();
    Writer keyboard = process.outputWriter(UTF_8);
    keyboard.append("1 3\nSBT\n").flush();
    assertThat(process.getInputStream().readNBytes(11)).asString(UTF_8).isEqualTo("Maze #1\nE\n\n");
    Thread.sleep(50);
    keyboard.append(MazeFormatter.input(List.of(ring))).close();
    assertThat(readSlowly(process)).isEqualTo("Maze #2\n" + new Solver().solve(ring) + "\n\n");
  }

  @Test
  void aCommandDeliversEveryByteToASlowNonBlockingPipe() throws Exception {
    assertThat(readSlowly(startNonBlocking("generate", "--family", "open", "--count", "5000")))
        .isEqualTo(MazeFormatter.input(Mazes.generate(Family.OPEN, 5000, 1)));
  }

  /** Runs a shell script in which {@code "$@"} is the jar's command. */
  private Result shell(String script) throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, folder.toString()));
    command.addAll(Jvm.command("-jar", Jvm.JAR));
    return Jvm.run(Path.of("testdata/sample.in"), folder, command);
  }

  @Test
  void aClosedStandardInputIsAnError() throws Exception {
    Result result = shell("\"$@\" <&-");
    assertThat(result.err()).startsWith("pushing-boxes: standard input is closed");
    assertThat(result.code()).isEqualTo(1);
  }

  @Test
  void aNameThatTheLocaleCannotSpellIsOurFailure() throws Exception {
    Result result =
        shell(
            "out=$0/$(printf '\\303\\251').out; cp testdata/sample.out $out;"
                + " LC_ALL=C \"$@\" check testdata/sample.in $out; code=$?; rm $out; exit $code");
    assertThat(result.err()).startsWith("FAIL cannot open").contains("LC_ALL=C.UTF-8");
    assertThat(result.code()).isEqualTo(3);
  }
}
