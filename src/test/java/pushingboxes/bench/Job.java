package pushingboxes.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Rules;
import pushingboxes.support.Jvm;

/** One command to time as a whole process. A run that fails or answers wrongly gives no time. */
final class Job {
  private static final int TIMEOUT_SECONDS = 600;
  private static final int LONG_ENOUGH_MILLIS = 60_000; // a run that takes this is not repeated

  final String label;
  private final List<String> command;
  private final Path input;
  private final List<Double> millis = new ArrayList<>();
  private boolean solves;
  private int exitCode;
  private String start = ""; // of its output
  private boolean untilItPrints;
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

  Job startingWith(String text) {
    start = text;
    return this;
  }

  /** Stops the clock at the first output, and then lets the command finish. */
  Job untilItPrints() {
    untilItPrints = true;
    return this;
  }

  /** The same job with another build of the jar; empty if it does not run the jar. */
  Optional<Job> withJar(String jar) {
    Job twin =
        new Job(
            label, command.stream().map(word -> word.equals(Jvm.JAR) ? jar : word).toList(), input);
    twin.solves = solves;
    twin.exitCode = exitCode;
    return command.contains(Jvm.JAR) && start.isEmpty() ? Optional.of(twin) : Optional.empty();
  }

  void run(Path folder) throws IOException, InterruptedException {
    if (failure != null || (!millis.isEmpty() && millis.get(0) > LONG_ENOUGH_MILLIS)) {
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
    while (untilItPrints && Files.size(output) == 0 && process.isAlive()) {
      Thread.sleep(1);
    }
    long printed = System.nanoTime();
    if (process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
      millis.add(((untilItPrints ? printed : System.nanoTime()) - began) / 1e6);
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
    if (!start.isEmpty() && !Files.readString(output).startsWith(start)) {
      return "not " + start;
    }
    if (!solves || (verified != null && Files.mismatch(verified, output) < 0)) {
      return null;
    }
    try (InputStream mazes = Files.newInputStream(input);
        InputStream answers = Files.newInputStream(output)) {
      Checker checker = new Checker(answers, new Rules(true, false));
      Pipeline.run(MazeParser.forgiving(mazes), 1, checker);
      verified = output;
      return checker.finish().map(fault -> fault.kind().prefix()).orElse(null);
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
