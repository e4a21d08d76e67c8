package pushingboxes.support;

import java.io.FileDescriptor;
import java.util.List;

/**
 * Runs the jar's main class with standard output on a non-blocking pipe, as a Node parent leaves
 * it. Only the JDK's internals can set that flag.
 */
public final class NonBlocking {
  private NonBlocking() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    for (FileDescriptor descriptor : List.of(FileDescriptor.in, FileDescriptor.out)) {
      Class.forName("sun.nio.ch.IOUtil")
          .getMethod("configureBlocking", FileDescriptor.class, boolean.class)
          .invoke(null, descriptor, false);
    }
    pushingboxes.cli.Main.main(args);
  }
}
