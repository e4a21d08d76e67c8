package pushingboxes.text;

import java.io.FileNotFoundException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why something failed. The JDK tells some causes only by the class of the exception. */
public final class Causes {
  private Causes() {}

  public static String of(Exception failure) {
    if (failure instanceof FileNotFoundException) {
      return "cannot open " + failure.getMessage();
    }
    if (failure instanceof FileSystemException onFile) {
      return "cannot open " + onFile.getFile() + " (" + reason(onFile) + ")";
    }
    return failure.getMessage();
  }

  private static String reason(FileSystemException failure) {
    if (failure instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "It already exists";
    }

    return failure.getReason();
  }
}
