package pushingboxes.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins {@link Main} and the sources that it needs, which the jar carries, into one file.
 *
 * <p>It goes line by line, and can because the formatter gives the sources one layout. Comments and
 * blank lines are dropped, to keep the file small.
 */
public final class Submission {
  private static final Pattern COMMENT = Pattern.compile("^ *(/\\*|\\*|//).*| // [^\"]*$");
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?:import pushingboxes\\.(\\w+)\\.|\\b)([A-Z][a-z]\\w*)");

  private final Set<String> imports = new TreeSet<>();
  private final StringBuilder classes = new StringBuilder();
  private final Set<String> seen = new HashSet<>();

  private Submission() {}

  public static String source() throws IOException {
    Submission file = new Submission();
    file.join("submission", "Main");
    return "// UVa 589 Pushing Boxes, in Java 8. Printed by 'pushing-boxes submission'.\n"
        + String.join("\n", file.imports)
        + "\n"
        + file.classes;
  }

  /** Adds a class, if it is one of ours, and then those that it imports or has beside it. */
  private void join(String folder, String name) throws IOException {
    String resource = "/pushingboxes/" + folder + "/" + name + ".java";
    if (!seen.add(resource)) {
      return;
    }
    StringBuilder code = new StringBuilder();
    try (InputStream in = Submission.class.getResourceAsStream(resource)) {
      if (in == null) {
        return;
      }
      classes.append('\n');
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
        code.append(add(COMMENT.matcher(line).replaceFirst(""))).append('\n');
      }
    }
    for (Matcher used = CLASS_NAME.matcher(code); used.find(); ) {
      join(used.group(1) == null ? folder : used.group(1), used.group(2));
    }
  }

  private String add(String line) {
    if (line.startsWith("import java.")) {
      imports.add(line);
    } else if (!line.isEmpty() && !line.startsWith("package ") && !line.startsWith("import ")) {
      // A file may have only one public class, and the judge wants none.
      classes.append(line.startsWith("public ") ? line.substring("public ".length()) : line);
      classes.append('\n');
    }
    return line;
  }
}
