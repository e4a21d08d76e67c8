package pushingboxes.text;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** The phrases that messages share, and the quoting of other people's text. */
public final class Words {
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cn}\\p{Cs}]");

  private static final int LONGEST_LINE = 200;

  private Words() {}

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

  /** A line of another program's output, fit to print. */
  public static String quotable(String line) {
    return printable(cut(line.replace('\t', ' '), LONGEST_LINE));
  }

  /** A measured time, such as "0.250 s". */
  public static String seconds(double seconds) {
    return thousandths(seconds) + " s";
  }

  public static String thousandths(double number) {
    return BigDecimal.valueOf(Math.round(1000 * number), 3).toPlainString();
  }

  /** A time that was asked for, such as "2 s". */
  public static String limit(double seconds) {
    return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
  }
}
