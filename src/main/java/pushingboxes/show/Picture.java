package pushingboxes.show;

import java.io.IOException;
import java.util.List;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.text.Words;

/** A way to draw a story, and the largest that it can. */
public abstract class Picture {
  /** A story under its caption. */
  record Panel(String caption, Story story) {}

  private final String medium;
  private final int maxSide;
  private final int maxMoves;

  Picture(String medium, int maxSide, int maxMoves) {
    this.medium = medium;
    this.maxSide = maxSide;
    this.maxMoves = maxMoves;
  }

  public int maxMoves() {
    return maxMoves;
  }

  /** Refuses a maze that is too large, before time is spent on solving it. */
  public void requireRoomFor(Maze maze) {
    if (Math.max(maze.rows(), maze.cols()) > maxSide) {
      throw tooLarge(maxSide + " rows and columns");
    }
  }

  /**
   * Draws a story under a title.
   *
   * @throws LimitException if the maze is too large, or the story too long
   */
  public void draw(String title, Story story, Appendable out) throws IOException {
    render(List.of(panel(title, story)), out);
  }

  /** As {@link #draw}, for a wrong answer, with ours beside it. */
  public void compare(String title, Story theirs, Story ours, Appendable out) throws IOException {
    render(
        List.of(
            panel(title, theirs),
            panel("Ours", ours.moves() > maxMoves ? ours.withoutMoves() : ours)),
        out);
  }

  private Panel panel(String title, Story story) {
    requireRoomFor(story.maze());
    if (story.moves() > maxMoves) {
      throw tooLarge(Words.grouped(maxMoves) + " moves");
    }
    return new Panel(title + ": " + Words.printable(story.summary()), story);
  }

  /** Writes as it goes, since a picture within the limits can take 100 MB. */
  abstract void render(List<Panel> panels, Appendable out) throws IOException;

  private LimitException tooLarge(String limit) {
    return new LimitException("too large to draw: the limit for " + medium + " is " + limit);
  }
}
