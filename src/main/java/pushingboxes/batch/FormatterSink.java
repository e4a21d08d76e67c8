package pushingboxes.batch;

import java.io.IOException;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** Writes each answer. Not a lambda, because the first of those slows the JVM's start. */
public final class FormatterSink implements Sink {
  private final AnswerFormatter writer;

  public FormatterSink(AnswerFormatter writer) {
    this.writer = writer;
  }

  @Override
  public void accept(Maze maze, Solution solution) throws IOException {
    writer.write(solution);
  }

  @Override
  public void flush() throws IOException {
    writer.flush();
  }
}
