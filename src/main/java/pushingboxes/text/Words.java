package pushingboxes.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** The phrases that messages share, and the quoting of other people's text. */
public final class Words {
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cn}]");

  private Words() {}

  /** Such as "1 push and 3 moves". */
  public static String cost(long pushes, long moves) {
    return pushes + (pushes == 1 ? " push and " : " pushes and ") + count(moves, "move");
  }

  /** Writes a number with commas between its thousands. */
  public static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "1 maze" or "2 mazes". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The start of a text that is too long to quote whole. */
  public static String cut(String text, int longest) {
    return text.length() > longest ? text.substring(0, longest) + "..." : text;
  }

  /** A text without the characters that would break a line, steer a terminal or spoil XML. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("?");
  }
}
