package pushingboxes.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.MazeParser;

/** A program for test and stress to run on any system. It acts out its arguments in order. */
public final class Script {
  private Script() {}

  /**
   * The command that runs it. A step is an action, or "action=operand"; a slash prints as a line
   * break.
   */
  public static List<String> of(String... steps) {
    return Jvm.testMain(Script.class, steps);
  }

  public static void main(String[] steps) throws IOException, InterruptedException {
    for (String step : steps) {
      String[] parts = (step + "=").split("=", -1);
      act(parts[0], parts[1]);
      System.out.flush();
    }
  }

  private static void act(String action, String operand) throws IOException, InterruptedException {
    switch (action) {
      case "out" -> System.out.print(operand.replace('/', '\n'));
      case "out-file" -> Files.copy(Path.of(operand), System.out);
      case "err" -> System.err.println(operand);
      case "err-markup" -> System.err.print("<x>]]>\033\0");
      case "err-count" ->
          IntStream.rangeClosed(1, Integer.parseInt(operand)).forEach(System.err::println);
      case "save-stdin" -> Files.copy(System.in, Path.of(operand));
      case "solve" ->
          Pipeline.run(MazeParser.forgiving(System.in), 1, new AnswerFormatter(System.out, false));
      case "end-if-new" -> {
        if (new File(operand).createNewFile()) {
          System.exit(0);
        }
      }
      case "exit" -> System.exit(Integer.parseInt(operand));
      case "sleep" -> Thread.sleep(120_000);
      case "child" -> {
        Process child = new ProcessBuilder(of("sleep")).start();
        Files.writeString(Path.of(operand), child.pid() + "\n");
      }
      case "flood" -> {
        byte[] lines = "y\n".repeat(1 << 15).getBytes(UTF_8);
        while (!System.out.checkError()) {
          System.out.write(lines);
        }
      }
      default -> throw new IllegalArgumentException(action);
    }
  }

  /** Waits until the child that a step has noted in a file has ended, and tells whether it has. */
  public static boolean childEnds(Path file) throws IOException, InterruptedException {
    long pid = Long.parseLong(Files.readString(file).strip());
    // A dead process that nobody has reaped yet is still listed, but has no command.
    BooleanSupplier ended =
        () -> ProcessHandle.of(pid).flatMap(child -> child.info().command()).isEmpty();
    for (int i = 0; i < 6000 && !ended.getAsBoolean(); i++) {
      Thread.sleep(10);
    }
    return ended.getAsBoolean();
  }
}
