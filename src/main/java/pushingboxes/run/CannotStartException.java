package pushingboxes.run;

import java.io.File;
import java.io.IOException;
import java.util.List;

/** A command could not be started at all, which is no fault of its logic. */
public final class CannotStartException extends IOException {
  private static final long serialVersionUID = 1;

  private static final List<String> COMPILED =
      List.of(".cpp", ".cc", ".cxx", ".c", ".java", ".rs", ".go", ".pas");

  CannotStartException(String program, IOException cause) {
    super("cannot start '" + program + "': " + advise(program, cause), cause);
  }

  private static String advise(String program, IOException cause) {
    File file = new File(program);
    boolean onPath = file.getParent() == null;
    if (file.isFile()) {
      if (COMPILED.stream().anyMatch(program::endsWith)) {
        return "that is a source file; compile it first, and name the program that results";
      }
      if (File.separatorChar == '\\') {
        // Windows has no such permission, and looks in the current folder by itself.
        return program.matches("(?is).*\\.(exe|com|bat|cmd)")
            ? reason(cause)
            : "it is no program; put its interpreter first, as in python mine.py";
      }
      if (!file.canExecute()) {
        return "it is not executable; put its interpreter before it, as in python3 mine.py, or use chmod +x";
      }
      return onPath ? "it is here but not on the PATH; write ./" + program : reason(cause);
    }
    if (program.contains(" ")) {
      return "no program has that name; drop the quotes, so that each word is an argument";
    }
    return COMPILED.stream()
        .map(ending -> program + ending)
        .filter(source -> new File(source).isFile())
        .map(source -> "there is no such program yet; compile " + source + " first")
        .findFirst()
        .orElse(reason(cause));
  }

  private static String reason(IOException failure) {
    return (failure.getCause() == null ? failure : failure.getCause()).getMessage().strip();
  }
}
