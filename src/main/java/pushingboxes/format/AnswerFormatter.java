package pushingboxes.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * The formatter: writes the judge's {@code Maze #n} blocks, numbered from 1, through a buffer of
 * its own.
 */
public final class AnswerFormatter implements Sink {
  private static final String HEADING = "Maze #";

  private static final byte[] IMPOSSIBLE = ascii(Solution.IMPOSSIBLE_TEXT);
  private static final int ROOM_BESIDE_MOVES = 64;

  private final OutputStream out;
  private final boolean costsOnly;
  private final byte[] buffer = new byte[1 << 16];
  private int size;
  private long count;
  private byte[] heading = ascii(heading(0)); // that of the latest block

  /** With {@code costsOnly}, writes {@code pushes moves} in place of the letters. */
  public AnswerFormatter(OutputStream out, boolean costsOnly) {
    this.out = out;
    this.costsOnly = costsOnly;
  }

  /** The first line of a block. */
  public static String heading(long number) {
    return HEADING.concat(Long.toString(number)); // on a newer judge, + would cost 15 ms
  }

  @Override
  public void write(Maze maze, Solution solution) throws IOException {
    makeRoom();
    // Adding 1 to the digits in place is faster than dividing.
    count++;
    int digit = heading.length - 1;
    while (heading[digit] == '9') {
      heading[digit--] = '0';
    }
    if (digit < HEADING.length()) {
      heading = ascii(heading(count));
    } else {
      heading[digit]++;
    }
    put(heading);
    buffer[size++] = '\n';
    if (!solution.isPossible()) {
      put(IMPOSSIBLE);
    } else if (costsOnly) {
      put(ascii(solution.pushes() + " " + solution.moves()));
    } else {
      for (int done = 0; done < solution.moves(); ) {
        makeRoom();
        int part = solution.copyLetters(done, buffer, size, buffer.length - 2 - size);
        size += part;
        done += part;
      }
    }
    buffer[size++] = '\n';
    buffer[size++] = '\n';
  }

  private void makeRoom() throws IOException {
    if (size + ROOM_BESIDE_MOVES > buffer.length) {
      flush();
    }
  }

  private void put(byte[] text) {
    System.arraycopy(text, 0, buffer, size, text.length);
    size += text.length;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  @Override
  public void flush() throws IOException {
    int waiting = size;
    size = 0;
    out.write(buffer, 0, waiting);
    out.flush();
  }
}
