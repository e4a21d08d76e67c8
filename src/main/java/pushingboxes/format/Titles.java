package pushingboxes.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pushingboxes.maze.Symbols;

/**
 * Passes the lines above the first header, and refuses any that hold part of a maze: skipping those
 * would drop the maze and misnumber the rest.
 */
final class Titles {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\uFFFD#.]+");
  private static final Pattern CELLS = Pattern.compile("[#.SBT]*");
  private static final Pattern PIECE = Pattern.compile("[SBT]");

  // As in "Problem B.", "1st" and "T.B.".
  private static final Pattern ORDINARY_WORD = Pattern.compile("[SBT]{1,2}\\.?|[SBT]\\.[SBT]\\.?");

  // The second number is only looked at, since it may be the first of another pair.
  private static final Pattern TWO_NUMBERS =
      Pattern.compile("(?<!\\d)(\\d{1,6})[\\h,X]+(?=(\\d{1,6}))");

  private static final int ALL_PIECES = 0b111;

  private long headerLine; // of the numbers that would make the smallest maze so far; 0 if none
  private long cellsOwed = Long.MAX_VALUE; // what that maze still lacks
  private int pieces; // those seen since any such numbers, as a mask
  private int unreadableLines;

  /** Takes the text that starts at a line and column. */
  void pass(String title, long line, long column) throws InputException {
    // One line in another encoding is a title. Two could be a header and a row.
    boolean unreadable = title.indexOf(Cursor.MALFORMED) >= 0 && !title.matches("(?s).*\\w\\w.*");
    if (title.indexOf(0) >= 0 || (unreadable && ++unreadableLines > 1)) {
      throw new InputException(line, column, "found " + Cursor.describe(Cursor.MALFORMED));
    }
    String text = title.toUpperCase(Locale.ROOT);
    if (!completesAMaze(text, line) && !holdsARow(text)) {
      return;
    }
    throw headerLine == 0
        ? new InputException(
            line, column, "these cells need " + MazeParser.HEADER + ", before them")
        : new InputException(
            headerLine,
            1,
            "a maze seems to start here, with cells on line "
                + line
                + ", but its header must be just two numbers; remove the text around them and"
                + " around the rows");
  }

  /** Whether two numbers have been followed by enough cells for a maze of that size. */
  private boolean completesAMaze(String text, long line) {
    Matcher numbers = TWO_NUMBERS.matcher(text);
    int counted = 0;
    while (numbers.find()) {
      countCells(text.substring(counted, numbers.start()));
      counted = numbers.start();
      long cells = Long.parseLong(numbers.group(1)) * Long.parseLong(numbers.group(2));
      if (cells >= Symbols.PIECES.length() && cells < cellsOwed) {
        cellsOwed = cells;
        headerLine = line;
      }
    }
    countCells(text.substring(counted));
    return cellsOwed <= 0 && pieces == ALL_PIECES;
  }

  private void countCells(String text) {
    for (int i = 0; headerLine != 0 && i < text.length(); i++) {
      int piece = Symbols.pieceOf(text.charAt(i));
      cellsOwed -= Whitespace.isCell(text.charAt(i)) ? 1 : 0;
      pieces |= piece < 0 ? 0 : 1 << piece;
    }
  }

  /** Whether the line is cells among punctuation, or has a word that only a row would have. */
  private static boolean holdsARow(String text) {
    String[] words = BETWEEN_WORDS.split(text, -1);
    String joined = String.join("", words);
    if (CELLS.matcher(joined).matches()) {
      // A line of # alone is a rule, and dots beside digits are a date or a numbering.
      return PIECE.matcher(joined).find()
          || (joined.length() > 1 && joined.contains(".") && !text.matches("(?s).*\\d.*"));
    }
    for (String word : words) {
      if (CELLS.matcher(word).matches()
          && PIECE.matcher(word).find()
          && !ORDINARY_WORD.matcher(word).matches()) {
        return true;
      }
    }
    return false;
  }
}
