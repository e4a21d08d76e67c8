package pushingboxes.format;

import java.io.IOException;
import pushingboxes.maze.Symbols;

/**
 * The space between the tokens of an input: what is forgiven there, and what strictness refuses.
 */
final class Whitespace {

  private final Cursor cursor;
  private final boolean strict;

  Whitespace(Cursor cursor, boolean strict) {
    this.cursor = cursor;
    this.strict = strict;
  }

  InputException fault(String cause) {
    return new InputException(cursor.line(), cursor.column(), cause);
  }

  /** The fault of a character that cannot stand here. */
  InputException unexpected(int c, String expected) {
    String instead = Cursor.isUnreadable(c) ? "" : "expected " + expected + ", but ";
    return fault(instead + "found " + Cursor.describe(c));
  }

  /** For text that breaks a rule of the judge's exact format. */
  void refuseIfStrict(String rule) throws InputException {
    if (strict) {
      throw fault(rule);
    }
  }

  /** Passes blanks within the line, and returns the character after them. */
  int skipBlanks() throws IOException {
    int c = cursor.peek();
    for (; Cursor.isBlank(c); c = cursor.peek()) {
      skipSpaceCharacter(c);
    }
    return c;
  }

  /** Passes blanks and blank lines, and returns the character after them. */
  int skipSpace() throws IOException {
    int c = cursor.peek();
    for (; isSpace(c); c = cursor.peek()) {
      skipSpaceCharacter(c);
    }
    return c;
  }

  /** As {@link #skipSpace}, but returns {@link Cursor#END} where it would have to wait. */
  int skipWaitingSpace() throws IOException {
    while (cursor.isReady()) {
      int c = cursor.peek();
      if (!isSpace(c)) {
        return c;
      }
      skipSpaceCharacter(c);
    }
    return Cursor.END;
  }

  private void skipSpaceCharacter(int c) throws InputException {
    if (Cursor.isLineEnd(c)) {
      refuseIfStrict("blank lines are not allowed");
      cursor.skipLineEnd();
    } else {
      refuseIfStrict(c == Cursor.CTRL_Z ? "Ctrl-Z is not allowed" : "extra blanks are not allowed");
      cursor.skip();
    }
  }

  /** Passes the end of the line, if only blanks come before it, and tells whether it did. */
  boolean endLine() throws IOException {
    int c = cursor.peek();
    if (c != '\n') {
      c = skipBlanks();
      if (c == Cursor.END || c == Cursor.CTRL_Z) {
        refuseIfStrict("the last line must end with a line break, and nothing else");
        return true;
      }
      if (!Cursor.isLineEnd(c)) {
        return false;
      }
      refuseIfStrict("lines must end in LF, not CR or CRLF");
    }
    cursor.skipLineEnd();
    return true;
  }

  // Joined DOS files have a Ctrl-Z in the middle, so it does not end the input.
  private static boolean isSpace(int c) {
    return Cursor.isLineEnd(c) || Cursor.isBlank(c) || c == Cursor.CTRL_Z;
  }

  static boolean endsToken(int c) {
    return c == Cursor.END || isSpace(c);
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isCell(int c) {
    return c == '#' || c == '.' || Symbols.pieceOf(c >= 'a' ? c - ('a' - 'A') : c) >= 0;
  }
}
