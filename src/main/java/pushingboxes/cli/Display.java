package pushingboxes.cli;

import java.io.IOException;
import pushingboxes.text.Words;

/**
 * What test and stress show: a report on stdout, and a line of progress that rewrites itself. A
 * failed write stops neither command, since each still owes a file and an exit code.
 */
final class Display {
  private static final int WIDEST_STATUS = 72; // a line that wraps cannot be rewritten

  private final Streams streams;
  private final boolean showsProgress = Terminal.wantsProgress();
  private int shown; // the length of the status on the screen
  private IOException failure; // of a write, or null

  Display(Streams streams) {
    this.streams = streams;
  }

  void progress(String status) {
    if (showsProgress && shown + status.length() > 0) {
      String line = Words.printable(Words.cut(status, WIDEST_STATUS));
      streams.printToErr("\r" + " ".repeat(shown) + "\r" + line);
      shown = line.length();
    }
  }

  void print(String text) {
    progress("");
    try {
      if (failure == null) {
        streams.print(text);
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  /** The code to exit with. A lost report makes a pass an error, unless its reader had gone. */
  int exitCode(int earned) {
    int own = failure == null ? Exit.OK : Exit.after(failure, Exit.PREFIX, Exit.USAGE, streams);
    return earned == Exit.OK ? own : earned;
  }
}
