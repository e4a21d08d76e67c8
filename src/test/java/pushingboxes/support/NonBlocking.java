package pushingboxes.support;

import java.io.FileDescriptor;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Runs the jar's main class with its standard streams on non-blocking pipes, as a Node parent
 * leaves them. Only the JDK's internals can set that flag. It says on stderr when the product first
 * has to wait to read, and to write, so that a test can hold out until then.
 */
public final class NonBlocking {
  private NonBlocking() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    for (FileDescriptor descriptor : List.of(FileDescriptor.in, FileDescriptor.out)) {
      Class.forName("sun.nio.ch.IOUtil")
          .getMethod("configureBlocking", FileDescriptor.class, boolean.class)
          .invoke(null, descriptor, false);
    }
    Thread main = Thread.currentThread();
    new Thread(() -> watch(main)).start();
    pushingboxes.cli.Main.main(args);
  }

  private static void watch(Thread main) {
    Set<String> said = new HashSet<>();
    while (main.isAlive()) {
      String stack = Arrays.toString(main.getStackTrace());
      String wait = stack.contains("StandardInput") ? "waits to read" : "waits to write";
      if (stack.contains("StandardOutput.pause") && said.add(wait)) {
        System.err.println(wait);
      }
    }
  }
}
