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
 * <p>It goes by patterns, and can because the formatter gives the sources one layout. What the
 * judge has no use for is dropped, to keep the file small: comments, assertions and most modifiers.
 * It is indented with tabs.
 */
public final class Submission {
  private static final Pattern COMMENT = Pattern.compile("(?m)^ *(/\\*|\\*|//).*| // [^\"\\n]*$");
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?:import pushingboxes\\.(\\w+)\\.|\\b)([A-Z][a-z]\\w*)");
  private static final Pattern JDK_IMPORT = Pattern.compile("import java\\.[\\w.]+\\.(\\w+);\n");

  // A file may have only one public class, and the judge wants none.
  private static final Pattern SPARE =
      Pattern.compile(
          "(?m)^(?:package|import| +assert) [^;]*;|^(?:public )?(?:final )?(?=class|interface)"
              + "|^  private \\w+\\(\\) \\{}|(?<=^  )private (?:final )?|^ *@Override"
              + "|^  public String toString\\(\\) \\{\n(?:   .*\n)*  }"
              + "|(?<=^  )(?<!@Override\n  )public (?!static void main)");

  private static final Pattern INDENT = Pattern.compile("(?m)(?:^|\\G)  ");

  private final Set<String> seen = new HashSet<>();
  private final StringBuilder sources = new StringBuilder();

  private Submission() {}

  public static String source() throws IOException {
    Submission file = new Submission();
    file.join("submission", "Main");
    String code = SPARE.matcher(file.sources).replaceAll("").replaceAll("\n+", "\n");

    String classes = code.replace("\n}\n", "\n}\n\n");
    Set<String> imports = new TreeSet<>();
    for (Matcher line = JDK_IMPORT.matcher(file.sources); line.find(); ) {
      if (Pattern.compile("\\b" + line.group(1) + "\\b").matcher(classes).find()) {
        imports.add(line.group());
      }
    }
    return "// UVa 589 Pushing Boxes, in Java 8. Printed by 'pushing-boxes submission'.\n"
        + String.join("", imports)
        + INDENT.matcher(classes).replaceAll("\t");
  }

  /** Adds a class, if it is one of ours, and then those that it imports or has beside it. */
  private void join(String folder, String name) throws IOException {
    String resource = "/pushingboxes/" + folder + "/" + name + ".java";
    if (!seen.add(resource)) {
      return;
    }
    String code;
    try (InputStream in = Submission.class.getResourceAsStream(resource)) {
      if (in == null) {
        return;
      }
      code = COMMENT.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8)).replaceAll("");
    }
    sources.append(code);
    for (Matcher used = CLASS_NAME.matcher(code); used.find(); ) {
      join(used.group(1) == null ? folder : used.group(1), used.group(2));
    }
  }
}
