package pushingboxes.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;

/**
 * Standard output or error that, unlike {@code System.out}, delivers every byte or throws.
 *
 * <p>It writes through a channel, which tells how much a full non-blocking pipe took. A stream
 * would throw, with no word of that.
 */
final class StandardOutput extends OutputStream {
  /** The reader of the pipe has gone, as {@code head} does: no error, and no reason to go on. */
  static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1;
  }

  private static final int LONGEST_WRITE = 1 << 16; // a channel copies all that it is offered
  private static final long PAUSE_NANOS = 500_000;

  private final FileOutputStream file;

  StandardOutput(FileDescriptor descriptor) {
    file = new FileOutputStream(descriptor);
  }

  /** Gives the other end of a non-blocking pipe time to catch up. */
  static void pause() {
    LockSupport.parkNanos(PAUSE_NANOS);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] bytes, int at, int count) throws IOException {
    try {
      for (int done = 0; done < count; ) {
        int length = Math.min(count - done, LONGEST_WRITE);
        int written = file.getChannel().write(ByteBuffer.wrap(bytes, at + done, length));
        if (written == 0) {
          pause();
        }
        done += written;
      }
    } catch (IOException e) {
      // Java gives no errno and the message is translated, but a pipe has no position.
      throw hasPosition()
          ? new IOException("cannot write the output: " + e.getMessage(), e)
          : new ClosedPipeException();
    }
  }

  boolean hasPosition() {
    try {
      return file.getChannel().position() >= 0;
    } catch (IOException e) {
      return false;
    }
  }
}
