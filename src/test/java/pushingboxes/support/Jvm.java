package pushingboxes.support;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts other JVMs of the kind that is running. */
public final class Jvm {
  public static final String JAR = "target/pushing-boxes.jar";

  /** What a process or a command left behind. */
  public record Result(int code, String out, String err) {}

  private Jvm() {}

  public static List<String> command(String... args) {
    List<String> command = new ArrayList<>(List.of(args));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    return command;
  }

  /** The command for a main class of the tests. */
  public static List<String> testMain(Class<?> main, String... args) {
    String path = "target/test-classes" + File.pathSeparator + "target/classes";
    List<String> command = command("-XX:TieredStopAtLevel=1", "-cp", path, main.getName());
    command.addAll(List.of(args));
    return command;
  }

  /** Runs to the end with a file as standard input; outputs pass through files in a folder. */
  public static Result run(Path stdin, Path folder, String... args)
      throws IOException, InterruptedException {
    return run(stdin, folder, command(args));
  }

  public static Result run(Path stdin, Path folder, List<String> command)
      throws IOException, InterruptedException {
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    int code =
        new ProcessBuilder(command)
            .redirectInput(stdin.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start()
            .waitFor();
    return new Result(code, Files.readString(out), Files.readString(err));
  }
}
