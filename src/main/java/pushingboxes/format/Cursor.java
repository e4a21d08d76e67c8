package pushingboxes.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import pushingboxes.maze.Symbols;

/**
 * A position in UTF-8 text, with its line and column.
 *
 * <p>It waits for input only when asked for a character that has not yet arrived, so that a parser
 * can answer a person who is typing.
 */
public final class Cursor {
  public static final int END = -1;

  /** What the decoder puts for bytes that are not UTF-8. */
  static final int MALFORMED = 0xFFFD;

  /** The mark with which DOS programs end a file. */
  public static final int CTRL_Z = 0x1A;

  // The buffer grows once it has been full, so that a folder of short files costs little memory.
  private static final int FIRST_BUFFER = 1 << 13;
  private static final int LARGEST_BUFFER = 1 << 17;
  private static final int ASCII = 128;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;

  private final Reader in;
  private final boolean normalises;
  char[] buffer = new char[FIRST_BUFFER]; // what has arrived lies from position to limit
  int position;
  int limit;
  long dropped; // the characters that have left the buffer
  private boolean ended;
  private String form = ""; // what is left to pass of a character beyond ASCII
  private long line = 1;
  private long column = 1;
  private boolean afterReturn; // whether the last line ended in a CR, which an LF may complete

  /** If it {@code normalises}, a full-width letter reads as a plain one, and … as three dots. */
  public Cursor(InputStream in, boolean normalises) {
    this.in = new InputStreamReader(in, StandardCharsets.UTF_8);
    this.normalises = normalises;
  }

  public long line() {
    return line;
  }

  public long column() {
    return column;
  }

  /** The next character, or {@link #END}. */
  public int peek() throws IOException {
    return position < limit && buffer[position] < ASCII ? buffer[position] : peekFurther();
  }

  private int peekFurther() throws IOException {
    if (position == limit && !readMore()) {
      return END;
    }
    if (buffer[position] < ASCII) {
      return buffer[position];
    }
    if (form.isEmpty()) {
      form = Character.toString(Character.codePointAt(buffer, position, limit));
      form = normalises ? Normalizer.normalize(form, Normalizer.Form.NFKC) : form;
    }
    return form.codePointAt(0);
  }

  private boolean readMore() throws IOException {
    char[] old = buffer;
    if (limit == old.length && old.length < LARGEST_BUFFER) {
      buffer = new char[LARGEST_BUFFER];
    }
    System.arraycopy(old, position, buffer, 0, limit - position);
    dropped += position;
    limit -= position;
    position = 0;
    int count = ended ? END : in.read(buffer, limit, buffer.length - limit);
    ended = count == END;
    limit += Math.max(count, 0);
    return !ended;
  }

  /** Whether more input is there to be read without waiting. */
  boolean isReady() throws IOException {
    return position < limit || (!ended && in.ready());
  }

  /** Reads on if there is room and that needs no waiting, and tells whether it did. */
  boolean topUp() throws IOException {
    return buffer.length - (limit - position) > 1 && !ended && in.ready() && readMore();
  }

  /** Passes whole lines, which end in LF just before index {@code end}. */
  void skipLines(int lines, int end) {
    position = end;
    line += lines;
    column = 1;
    afterReturn = false;
  }

  /** Whether the input ends after the ASCII character just peeked at. */
  public boolean isAtLast() throws IOException {
    return position + 1 == limit && !readMore();
  }

  /** Passes the character just peeked at, which is not a line end. */
  public void skip() {
    if (buffer[position] < ASCII || skipInForm()) {
      position++;
      column++;
    }
  }

  /** Tells whether that was the last of the form. */
  private boolean skipInForm() {
    form = form.substring(form.offsetByCodePoints(0, 1));
    position += form.isEmpty() && Character.isHighSurrogate(buffer[position]) ? 1 : 0;
    return form.isEmpty();
  }

  /** Passes the CR or LF just peeked at. The LF of a CRLF does not count as another line. */
  public void skipLineEnd() {
    boolean isReturn = buffer[position++] == '\r';
    if (isReturn || !afterReturn || column > 1) {
      line++;
    }
    afterReturn = isReturn;
    column = 1;
  }

  /** Passes a byte-order mark, which takes no column, and tells whether there was one. */
  public boolean skipByteOrderMark() throws IOException {
    boolean found = peek() == BYTE_ORDER_MARK;
    if (found) {
      skip();
      column--;
    }
    return found;
  }

  /** Passes and returns the rest of the line, or its next so many characters. */
  String readLine(int longest) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c = peek(); c != END && !isLineEnd(c) && text.length() < longest; c = peek()) {
      text.appendCodePoint(c);
      skip();
    }
    return text.toString();
  }

  /**
   * Copies the rock and floor that have arrived to {@code into[at..end)}; returns where it stops.
   */
  int readPlainCells(char[] into, int at, int end) {
    int most = Math.min(end - at, limit - position);
    int count = 0;
    while (count < most && Symbols.isRockOrFloor(buffer[position + count])) {
      count++;
    }
    System.arraycopy(buffer, position, into, at, count);
    position += count;
    column += count;
    return at + count;
  }

  public static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  /** Whether a character shows as empty space within a line. */
  public static boolean isBlank(int c) {
    if (c < ASCII) {
      return c == ' ' || c == '\t' || c == '\f';
    }
    return c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || Character.isSpaceChar(c);
  }

  /** Whether a character shows that the bytes were not UTF-8 text. UTF-16 is full of zeros. */
  public static boolean isUnreadable(int c) {
    return c == MALFORMED || c == 0;
  }

  /** Names a character for a message. */
  public static String describe(int c) {
    if (isUnreadable(c)) {
      return "bytes that are not ASCII or UTF-8 text; save the file as UTF-8";
    }
    if (c == END || isLineEnd(c)) {
      return "the end of the line";
    }
    String code = String.format(Locale.ROOT, "U+%04X", c);
    if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
      return "the character " + code;
    }
    if (c < ASCII) {
      return "'" + (char) c + "'";
    }
    return isBlank(c)
        ? "a " + Character.getName(c).toLowerCase(Locale.ROOT) + " (" + code + ")"
        : "'" + Character.toString(c) + "' (" + code + ")";
  }
}
