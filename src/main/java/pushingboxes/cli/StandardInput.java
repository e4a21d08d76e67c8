package pushingboxes.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Standard input that waits for a non-blocking pipe, and that is never closed. */
final class StandardInput extends FileInputStream {
  // With descriptor 0 closed, the JVM's own module file takes its place. It starts with these.
  private static final byte[] MODULE_FILE = {(byte) 0xDA, (byte) 0xDA, (byte) 0xFE, (byte) 0xCA};

  private boolean started;

  StandardInput() {
    super(FileDescriptor.in);
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    int read;
    try {
      read = super.read(into, at, count);
    } catch (IOException notYet) {
      read = await(ByteBuffer.wrap(into, at, count));
    }
    if (!started
        && read >= MODULE_FILE.length
        && Arrays.equals(into, at, at + MODULE_FILE.length, MODULE_FILE, 0, MODULE_FILE.length)) {
      throw new IOException("standard input is closed; name a file, or redirect one with <");
    }
    started = true;
    return read;
  }

  /** A stream throws on an empty non-blocking pipe. A channel throws only on a real failure. */
  private int await(ByteBuffer room) throws IOException {
    int read;
    while ((read = getChannel().read(room)) == 0) {
      StandardOutput.pause();
    }
    return read;
  }

  @Override
  public void close() {}
}
