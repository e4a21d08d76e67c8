package pushingboxes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.support.Jvm;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.NonBlocking;
import pushingboxes.support.Script;

/** The built jar on the odd standard streams, locales, signals and links that Unix can give it. */
@EnabledOnOs(OS.LINUX)
class StreamsIT {
  @TempDir Path folder;

  private static Process startNonBlocking(String... args) throws IOException {
    List<String> command = Jvm.testMain(NonBlocking.class, args);
    command.add(1, "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED");
    return new ProcessBuilder(command).start();
  }

  /** Reads nothing until the pipe has been found full. */
  private static String readSlowly(Process process) throws Exception {
    assertThat(process.errorReader(UTF_8).readLine()).isEqualTo("waits to write");
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return out;
  }

  @Test
  void aSolveWaitsForSlowNonBlockingPipesAtBothEnds() throws Exception {
    Maze ring = Mazes.ring(200);
    Process process = startNonBlocking();
    Writer keyboard = process.outputWriter(UTF_8);
    assertThat(process.errorReader(UTF_8).readLine()).isEqualTo("waits to read");
    keyboard.append("1 3\nSBT\n").flush();
    assertThat(process.getInputStream().readNBytes(11)).asString(UTF_8).isEqualTo("Maze #1\nE\n\n");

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

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "TERM=xterm \"$@\" test testdata 2>&1 >/dev/null | cat >&2; true",
        "TERM=dumb \"$@\" test testdata 2>&1 >/dev/null | cat >&2; false",
        "TERM=xterm \"$@\" test testdata; false"
      })
  void progressGoesToNoFileAndNoDumbTerminal(String command, boolean shown) throws Exception {
    String err = shell("unset CI NO_COLOR; CLICOLOR_FORCE=1 " + command).err();
    assertThat(err).matches(shown ? "(?s)\r.*Case 1 of [^\033]*" : "");
  }

  @Test
  void ctrlCPrintsAndSavesWhatWasFoundAndLeavesNothingBehind() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Path saved = folder.resolve("bug.in");
    Path pid = folder.resolve("pid");
    List<String> command =
        Jvm.command(
            "-Djava.io.tmpdir=" + temporary,
            "-jar",
            Jvm.JAR,
            "stress",
            "--timeout=100",
            "--save=" + saved,
            "--");
    // Its first run lacks a blank line, and its second does not end.
    command.addAll(
        Script.of(
            "out=Maze #1/E/", "end-if-new=" + folder.resolve("ran"), "child=" + pid, "sleep"));
    Process process = new ProcessBuilder(command).start();
    assertThat(process.inputReader(UTF_8).readLine()).startsWith("PE maze 1: a blank line");
    while (pid.toFile().length() == 0) {
      Thread.sleep(10);
    }
    assertThat(saved).hasContent("1 3\nSBT\n0 0\n");
    // SIGTERM takes the same path, and unlike SIGINT is not ignored in a background job.
    process.toHandle().destroy();
    assertThat(process.inputReader(UTF_8).lines())
        .contains("Input:", "SBT")
        .last()
        .asString()
        .contains("stopped early");
    assertThat(process.waitFor()).isEqualTo(130);
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(temporary).isEmptyDirectory();
    assertThat(Script.childEnds(pid)).isTrue();
  }

  @Test
  void aLoopOfLinksStopsNoOtherCase() throws Exception {
    Result result =
        shell(
            "cp testdata/sample.* $0; ln -s . $0/again; ln -s self.in $0/self.in; \"$@\" test $0");
    assertThat(result.out()).containsPattern("sample.in +AC").contains("2 cases: 1 AC, 1 BROKEN");
  }
}
