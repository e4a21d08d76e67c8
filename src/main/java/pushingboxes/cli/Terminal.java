package pushingboxes.cli;

import picocli.CommandLine.Help.Ansi;
import pushingboxes.text.Words;

/** Colour, and a line of status that rewrites itself, for a person at a terminal. */
final class Terminal implements AutoCloseable {
  private static final String CLEAR_LINE = "\r\033[K";
  private static final int WIDEST_STATUS = 76; // a line that wraps cannot be rewritten

  private final Streams streams;
  private final boolean showsStatus = wantsColour() && System.getenv("CI") == null;

  Terminal(Streams streams) {
    this.streams = streams;
  }

  static boolean wantsColour() {
    return Ansi.AUTO.enabled();
  }

  void show(String status) {
    if (showsStatus) {
      streams.printToErr(CLEAR_LINE + Words.printable(Words.cut(status, WIDEST_STATUS)));
    }
  }

  void clear() {
    show("");
  }

  @Override
  public void close() {
    clear();
  }
}
