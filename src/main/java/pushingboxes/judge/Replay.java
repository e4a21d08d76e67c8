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
  private Fault fault;

  public Replay(Maze maze) {
    this.maze = maze;
    position = new Position(maze);
  }

  /** Plays one of {@code nsewNSEW}, and tells whether all so far were legal. */
  public boolean play(char letter) {
    if (fault != null) {
      return false;
    }
    int direction = Direction.ofLetter(letter);
    int next = position.walker() + maze.offset(direction);
    boolean push = next == position.box();
    int entered = push ? next + maze.offset(direction) : next;
    if (!maze.isOpen(entered) || push != (letter < 'a')) {
      fault = diagnose(letter, push, entered);
      return false;
    }
    pushes += position.move(direction) ? 1 : 0;
    moves++;
    return true;
  }

  private Fault diagnose(char letter, boolean push, int entered) {
    String step = "step " + (moves + 1) + " (" + letter + ") from " + place(position.walker());
    if (maze.isOpen(entered) || (push && letter >= 'a')) {
      String box = place(position.box());
      return new Fault(
          Fault.Kind.WRONG_CASE,
          push
              ? step + " is written as a walk, but runs into the box at " + box
              : step + " is written as a push, but the box is at " + box);
    }
    int row = maze.rowOf(entered);
    boolean inside = row >= 0 && row < maze.rows() && maze.colOf(entered) >= 0;
    return new Fault(
        Fault.Kind.ILLEGAL_MOVE,
        step
            + (push ? " pushes the box" : " walks")
            + (inside ? " into the rock at " + place(entered) : " out of the maze"));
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

  /** The illegal move, or null if there was none. */
  public Fault fault() {
    return fault;
  }
}
