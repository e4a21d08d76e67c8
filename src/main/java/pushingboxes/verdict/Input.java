package pushingboxes.verdict;

import java.io.IOException;
import pushingboxes.format.Sink;

/** Mazes with our answers to them. They are gone through afresh each time, so any number fits. */
public interface Input {
  void feed(Sink sink) throws IOException;
}
