package pushingboxes.run;

import java.io.IOException;
import java.io.InputStream;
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
public final class Program implements AutoCloseable {
  /** What any run may write to its standard output, besides room for long right answers. */
  public static final int SPARE_OUTPUT = 16 << 20;

  private static final int MOST_ERRORS = 256 << 20;
  private static final long POLL_MICROS = 25_000;

  private static final int ENDED_BY_CTRL_C = 130;
  private static final long HOOK_MILLIS = 200;

  private final List<String> command;
  private final Path folder;
  private final Path input;
  private final Path output;
  private final Path errors;
  private final ProcessTree processes = new ProcessTree();
  private final Thread onExit = new Thread(this::shutDown);
  private boolean closed;

  private Program(List<String> command, Path folder) {
    this.command = List.copyOf(command);
    this.folder = folder;
    input = folder.resolve("stdin");
    output = folder.resolve("stdout");
    errors = folder.resolve("stderr");
  }

  /** Makes a temporary folder for the runs, which {@link #close} or Ctrl-C removes. */
  public static Program open(List<String> command) throws IOException {
    Program program = new Program(command, Files.createTempDirectory("pushing-boxes"));
    Runtime.getRuntime().addShutdownHook(program.onExit);
    return program;
  }

  /** Where to write the input of the next run. Close it before that. */
  public synchronized Writer newInput() throws IOException, InterruptedException {
    requireOpen();
    deleteFiles(); // a child that escaped may still hold the old ones
    return Files.newBufferedWriter(input);
  }

  /** Runs the command on that input, for at most so many seconds and so many bytes of output. */
  public Run run(double timeout, long mostOutput) throws IOException, InterruptedException {
    double began = Clock.SYSTEM.seconds();
    Process process = start();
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
    if (process.waitFor() == ENDED_BY_CTRL_C) {
      Thread.sleep(HOOK_MILLIS); // the key reaches the program first; our hook must get its turn
    }
    return describe(exited, process.exitValue(), seconds, mostOutput);
  }

  public List<String> command() {
    return command;
  }

  /** What the latest run wrote. */
  public InputStream output() throws IOException {
    return Files.newInputStream(output);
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

  private synchronized Run describe(boolean exited, int exitCode, double seconds, long mostOutput)
      throws IOException, InterruptedException {
    requireOpen();
    Run.Ending ending = exitCode == 0 ? Run.Ending.FINISHED : Run.Ending.CRASHED;
    if (floods(mostOutput)) {
      ending = Run.Ending.ENDLESS_OUTPUT;
    } else if (!exited) {
      ending = Run.Ending.TIMED_OUT;
    }
    return new Run(ending, exitCode, Excerpt.of(errors), seconds);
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

  private synchronized void shutDown() {
    closed = true;
    processes.kill();
    deleteFiles();
    folder.toFile().delete();
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      shutDown();
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }
}
