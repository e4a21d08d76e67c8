package pushingboxes.run;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A command under test, run with no shell and one input at a time. As on a judge, its standard
 * streams are files, so no pipe can fill up and slow it.
 *
 * <p>A run is ended, with the {@link ProcessTree} under it, when its time is up or the JVM stops.
 */
public final class ExternalProgram implements Program, AutoCloseable {

  private static final int MOST_ERRORS = 256 << 20;
  private static final long POLL_MICROS = 25_000;

  private static final long HOOK_MILLIS = 200;
  private static final long REPORT_MILLIS = 2000;

  private final List<String> command;
  private final Path folder;
  private final Path input;
  private final Path output;
  private final Path errors;
  private final ProcessTree processes = new ProcessTree();
  private final Thread owner = Thread.currentThread();
  private boolean closed;

  private ExternalProgram(List<String> command, Path folder) {
    this.command = List.copyOf(command);
    this.folder = folder;
    input = folder.resolve("stdin");
    output = folder.resolve("stdout");
    errors = folder.resolve("stderr");
  }

  /** Makes a temporary folder for the runs, which {@link #close} or Ctrl-C removes. */
  public static ExternalProgram open(List<String> command) throws IOException {
    ExternalProgram program =
        new ExternalProgram(command, Files.createTempDirectory("pushing-boxes"));
    Runtime.getRuntime().addShutdownHook(new Thread(program::onCtrlC));
    return program;
  }

  @Override
  public synchronized Writer newInput() throws IOException, InterruptedException {
    requireOpen();
    deleteFiles(); // a child that escaped may still hold the old ones
    return Files.newBufferedWriter(input);
  }

  @Override
  public Run run(double timeout, long mostOutput) throws IOException, InterruptedException {
    Process process = start();
    double began = Clock.SYSTEM.seconds();
    boolean exited = false;
    double seconds = 0;
    try {
      while (!exited && seconds < timeout && !floods(mostOutput)) {
        long wait = (long) Math.min(POLL_MICROS, 1e6 * (timeout - seconds));
        exited = process.waitFor(wait, TimeUnit.MICROSECONDS);
        seconds = Clock.SYSTEM.seconds() - began;
        processes.noteChildren();
      }
    } finally {
      processes.kill();
    }
    if (ExitCodes.isCtrlC(process.waitFor())) {
      Thread.sleep(HOOK_MILLIS); // the key reaches the program first; our hook must get its turn
    }
    return describe(process.exitValue(), seconds, mostOutput);
  }

  private synchronized Process start() throws CannotStartException, InterruptedException {
    requireOpen();
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectInput(input.toFile())
              .redirectOutput(output.toFile())
              .redirectError(errors.toFile())
              .start();
      processes.add(process);
      return process;
    } catch (IOException e) {
      throw new CannotStartException(command.get(0), e);
    }
  }

  private boolean floods(long mostOutput) {
    return output.toFile().length() > mostOutput || errors.toFile().length() > MOST_ERRORS;
  }

  private synchronized Run describe(int exitCode, double seconds, long mostOutput)
      throws IOException, InterruptedException {
    requireOpen();
    return new Run(
        exitCode,
        seconds,
        floods(mostOutput),
        Excerpt.of(errors),
        errors.toFile().length(),
        () -> Files.newInputStream(output));
  }

  // A run that we cut short on Ctrl-C must not be taken for a crash.
  private void requireOpen() throws InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
  }

  private void deleteFiles() {
    List.of(input, output, errors).forEach(file -> file.toFile().delete());
  }

  /** The JVM halts when this returns, so it gives the owner time to tell what it has found. */
  private void onCtrlC() {
    try {
      if (shutDown()) {
        owner.join(REPORT_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Tells whether it was still open. */
  private synchronized boolean shutDown() {
    boolean wasOpen = !closed;
    closed = true;
    processes.kill();
    deleteFiles();
    folder.toFile().delete();
    return wasOpen;
  }

  @Override
  public void close() {
    shutDown();
  }
}
