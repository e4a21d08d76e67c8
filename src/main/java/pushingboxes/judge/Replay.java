package pushingboxes.judge;

import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Position;

/** Plays letters in a maze, one at a time, up to the first that is not a legal move. */
public final class Replay {
  private final Maze maze;
  private final Position position;
  private long pushes;
  private long moves;
  private char illegal; // the letter at which play stopped, or 0

  public Replay(Maze maze) {
    this.maze = maze;
    position = new Position(maze);
  }

  /** Plays one of {@code nsewNSEW}, and tells whether all so far were legal. */
  public boolean play(char letter) {
    if (illegal != 0) {
      return false;
    }
    int direction = Direction.ofLetter(letter);
    if (!maze.isOpen(entered(direction)) || meetsBox(direction) != Direction.isPush(letter)) {
      illegal = letter;
      return false;
    }
    pushes += position.move(direction) ? 1 : 0;
    moves++;
    return true;
  }

  private boolean meetsBox(int direction) {
    return position.walker() + maze.offset(direction) == position.box();
  }

  /** The cell that must be open for a move: the box's next if it is pushed, else the walker's. */
  private int entered(int direction) {
    return (meetsBox(direction) ? position.box() : position.walker()) + maze.offset(direction);
  }

  boolean isLegal() {
    return illegal == 0;
  }

  /** What is wrong with the move at which play stopped. */
  String describeIllegalMove() {
    String step = "step " + (moves + 1) + " (" + illegal + ") from " + place(position.walker());
    boolean push = meetsBox(Direction.ofLetter(illegal));
    int entered = entered(Direction.ofLetter(illegal));
    if (maze.isOpen(entered) || (push && !Direction.isPush(illegal))) {
      String cause =
          push
              ? " is written as a walk, but runs into the box at "
              : " is written as a push, but the box is at ";
      return step + cause + place(box());
    }
    int row = maze.rowOf(entered);
    boolean inside = row >= 0 && row < maze.rows() && maze.colOf(entered) >= 0;
    String cause =
        (push ? " pushes the box" : " walks")
            + (inside ? " into the rock at " + place(entered) : " out of the maze");
    return step + cause;
  }

  String place(int cell) {
    return "row " + (maze.rowOf(cell) + 1) + ", column " + (maze.colOf(cell) + 1);
  }

  public int walker() {
    return position.walker();
  }

  public int box() {
    return position.box();
  }

  long pushes() {
    return pushes;
  }

  long moves() {
    return moves;
  }

  /** The legal moves, and the illegal one if there was one. */
  long lettersPlayed() {
    return moves + (illegal == 0 ? 0 : 1);
  }
}
