package pushingboxes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;
import pushingboxes.support.Script;

/** With real processes. What stress makes of their runs is tested in its own package. */
class StressCommandTest {
  @TempDir Path folder;

  private String[] args(String... steps) {
    List<String> args =
        new ArrayList<>(List.of("stress", "--seed", "1", "--seconds", "0.01", "--timeout", "60"));
    args.addAll(List.of("--save", saved().toString(), "--"));
    args.addAll(Script.of(steps));
    return args.toArray(String[]::new);
  }

  private Path saved() {
    return folder.resolve("bug.in");
  }

  @Test
  void aRightProgramPassesAndNothingIsSaved() {
    Result result = Cli.run("", args("err-count=100", "solve"));
    assertThat(result.out()).startsWith("ok no fault found").hasLineCount(1);
    assertThat(result.code()).isZero();
    assertThat(saved()).doesNotExist();
  }

  @Test
  void aCrashIsSavedAndQuotedFromBothEnds() {
    Result result = Cli.run("", args("err=first", "err-count=9000", "exit=139"));
    assertThat(result.out())
        .startsWith("RE exit code 139 (segmentation fault)\n\nStderr:\n  | first\n")
        .contains("| ...\n", "| 9000\n")
        .hasSizeLessThan(2000);
    assertThat(result.code()).isEqualTo(1);
    assertThat(saved()).hasContent("1 3\nSBT\n0 0\n");
  }

  @Test
  void theInputIsSavedEvenIfTheReportCannotBeWritten() throws IOException {
    OutputStream broken = OutputStream.nullOutputStream();
    broken.close();
    assertThat(Main.run(args("exit=1"), new Streams(Mazes.stream(""), broken, broken)))
        .isEqualTo(1);
    assertThat(saved()).exists();
  }

  @Test
  void badUsageExitsWith2() {
    Result result = Cli.run("", "stress", "--", "./no-such-program");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("no-such-program").hasLineCount(1);
    assertThat(Cli.run("", "stress", "--").code()).isEqualTo(2);
    assertThat(Cli.run("", "stress", "--save", "no/such/folder", "--", "x").err())
        .contains("--save");
  }
}
