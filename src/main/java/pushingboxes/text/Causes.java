package pushingboxes.text;

import java.io.FileNotFoundException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;

/** Says why something failed. The JDK tells some causes only by the class of the exception. */
public final class Causes {
  private Causes() {}

  public static String of(Exception failure) {
    if (failure instanceof FileNotFoundException) {
      return "cannot open " + failure.getMessage();
    }
    if (failure instanceof FileSystemException onFile) {
      String reason =
          failure instanceof NoSuchFileException
              ? "No such file or directory"
              : failure instanceof AccessDeniedException
                  ? "Permission denied"
                  : failure instanceof FileAlreadyExistsException
                      ? "It already exists"
                      : failure instanceof FileSystemLoopException
                          ? "It links to a folder that holds it"
                          : onFile.getReason();
      return "cannot open " + onFile.getFile() + " (" + reason + ")";
    }
    return failure.getMessage();
  }
}
