package pushingboxes.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The subcommands' names, known without loading picocli. */
final class CommandNames {
  static final String CHECK = "check";
  static final String TEST = "test";
  static final String VALIDATE = "validate";
  static final String SUBMISSION = "submission";
  static final String STRESS = "stress";
  static final String GENERATE = "generate";
  static final String SHOW = "show";

  static final List<String> ALL =
      List.of(TEST, STRESS, CHECK, SHOW, GENERATE, VALIDATE, SUBMISSION);

  private CommandNames() {}

  /** The command that a word is likely to be a slip for. */
  static Optional<String> closestTo(String word) {
    String typed = word.toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(
            name ->
                typed.matches("[a-z]{3,}")
                    && (name.startsWith(typed) || isWithin(typed, name, name.length() > 4 ? 2 : 1)))
        .findFirst();
  }

  /** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
  private static boolean isWithin(String one, String other, int edits) {
    int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    if (at < 0 || at == one.length() || at == other.length()) {
      return Math.abs(one.length() - other.length()) <= edits;
    }
    String rest = one.substring(at + 1);
    String otherRest = other.substring(at + 1);
    return edits > 0
        && (isWithin(rest, otherRest, edits - 1)
            || isWithin(one.substring(at), otherRest, edits - 1)
            || isWithin(rest, other.substring(at), edits - 1)
            || (!rest.isEmpty()
                && other
                    .substring(at)
                    .equals("" + rest.charAt(0) + one.charAt(at) + rest.substring(1))));
  }
}
