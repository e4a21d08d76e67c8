package pushingboxes.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Rules;
import pushingboxes.judge.Verdict;

/** One command to time as a whole process. A run that fails or answers wrongly gives no time. */
final class Job {
  private static final int TIMEOUT_SECONDS = 120;

  final String label;
  private final List<String> command;
  private final Path input;
  private final List<Double> millis = new ArrayList<>();
  private boolean solves;
  private int exitCode;
  private Path verified; // an output of this job that has been checked
  private String failure;

  /** The {@code input} goes to standard input. */
  Job(String label, List<String> command, Path input) {
    this.label = label;
    this.command = command;
    this.input = input;
  }

  /** Has every output replayed, and its costs compared with the optimum. */
  Job solving() {
    solves = true;
    return this;
  }

  Job exitingWith(int code) {
    exitCode = code;
    return this;
  }

  void run(Path folder) throws IOException, InterruptedException {
    if (failure != null) {
      return;
    }
    // A new file: ext4 flushes one that was truncated as it is closed, on the command's time.
    Path output = Files.createTempDirectory(folder, "run").resolve("out");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    long began = System.nanoTime();
    Process process = builder.start();
    if (process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
      millis.add((System.nanoTime() - began) / 1e6);
      failure =
          process.exitValue() != exitCode ? "exit code " + process.exitValue() : verify(output);
    } else {
      process.destroyForcibly().waitFor();
      failure = "over " + TIMEOUT_SECONDS + " s";
    }
    if (!output.equals(verified)) {
      Files.delete(output);
    }
  }

  private String verify(Path output) throws IOException {
    if (!solves || (verified != null && Files.mismatch(verified, output) < 0)) {
      return null;
    }
    try (InputStream mazes = Files.newInputStream(input);
        InputStream answers = Files.newInputStream(output)) {
      Checker checker = new Checker(answers, Rules.JUDGE);
      Pipeline.run(MazeParser.forgiving(mazes), 1, checker::judge);
      Verdict verdict = checker.finish().verdict();
      verified = output;
      return verdict == Verdict.OK ? null : verdict.prefix();
    }
  }

  /** Why there is no time, or null. */
  String failure() {
    return failure;
  }

  double median() {
    List<Double> sorted = millis.stream().sorted().toList();
    return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
  }
}
