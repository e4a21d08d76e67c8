package pushingboxes.format;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Remembers how many bytes have arrived. A reader asks that after each 8 KB that it decodes, and
 * asking the system takes two calls.
 */
final class Arrivals extends FilterInputStream {
  private int waiting; // at least so many bytes can be read at once

  Arrivals(InputStream in) {
    super(in);
  }

  @Override
  public int available() throws IOException {
    waiting = waiting > 0 ? waiting : in.available();
    return waiting;
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    int read = in.read(into, at, count);
    waiting = read < count ? 0 : Math.max(waiting - read, 0);
    return read;
  }
}
