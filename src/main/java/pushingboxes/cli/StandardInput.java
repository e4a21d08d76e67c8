package pushingboxes.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Standard input that waits for a non-blocking pipe, and that is never closed. */
final class StandardInput extends FileInputStream {
  // With descriptor 0 closed, the JVM's own module file takes its place. It starts with these.
  private static final int MODULE_FILE_MAGIC = 0xCAFEDADA;

  private boolean started;

  StandardInput() {
    super(FileDescriptor.in);
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    ByteBuffer room = ByteBuffer.wrap(into, at, count);
    int read;
    while ((read = getChannel().read(room)) == 0 && count > 0) {
      StandardOutput.pause();
    }
    if (!started
        && read >= Integer.BYTES
        && Integer.reverseBytes(room.getInt(at)) == MODULE_FILE_MAGIC) {
      throw new IOException("standard input is closed; name a file, or redirect one with <");
    }
    started = true;
    return read;
  }

  @Override
  public void close() {}
}
