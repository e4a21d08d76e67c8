package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import pushingboxes.support.Jvm;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.text.Words;

/** With real processes. What stress makes of their runs is tested in its own package. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class StressCommandTest {
  @TempDir Path folder;

  private static Result stress(String script, String... options) {
    List<String> args = new ArrayList<>(List.of("stress", "--seed", "1", "--seconds", "0.01"));
    args.addAll(List.of(options));
    args.addAll(List.of("--", "sh", "-c", script));
    return Cli.run("", args.toArray(String[]::new));
  }

  @Test
  void aRightProgramPassesAndNothingIsSaved() {
    Path saved = folder.resolve("bug.in");
    String right = "seq 100000 >&2; " + Words.shell(Jvm.testMain(Main.class));
    Result result = stress(right, "--timeout", "60", "--save", saved.toString());
    assertThat(result.out()).startsWith("ok no fault found").hasLineCount(1);
    assertThat(result.code()).isZero();
    assertThat(saved).doesNotExist();
  }

  @Test
  void aCrashIsSavedAndQuotedFromBothEnds() {
    Path saved = folder.resolve("bug.in");
    Result result =
        stress("echo first >&2; seq 9000 >&2; kill -SEGV $$", "--save", saved.toString());
    assertThat(result.out())
        .startsWith("crash: exit code 139 (segmentation fault)")
        .contains("| first\n", "| ...\n", "| 9000\n")
        .hasSizeLessThan(2000);
    assertThat(result.code()).isEqualTo(1);
    assertThat(saved).hasContent("1 3\nSBT\n0 0\n");
  }

  @Test
  void theInputIsSavedEvenIfTheReportCannotBeWritten() throws IOException {
    Path saved = folder.resolve("bug.in");
    OutputStream broken = OutputStream.nullOutputStream();
    broken.close();
    String[] args = {"stress", "--save", saved.toString(), "--", "false"};
    assertThat(Main.run(args, new Streams(Mazes.stream(""), broken, broken))).isEqualTo(2);
    assertThat(saved).exists();
  }

  @Test
  void stopsEndlessOutput() {
    assertThat(stress("yes").out()).startsWith("endless output").hasSizeLessThan(2000);
  }

  @Test
  void badUsageExitsWith2() {
    Result result = Cli.run("", "stress", "--", "./no-such-program");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("no-such-program").hasLineCount(1);
    assertThat(Cli.run("", "stress", "--").code()).isEqualTo(2);
    assertThat(stress("true", "--save", "no/such/folder").err()).contains("--save");
  }
}
