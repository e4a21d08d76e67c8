package pushingboxes.maze;

/** Where the walker and the box are as moves are made. It trusts that each move is legal. */
public final class Position {
  private final Maze maze;
  private int walker;
  private int box;

  public Position(Maze maze) {
    this.maze = maze;
    walker = maze.walker();
    box = maze.box();
  }

  public int walker() {
    return walker;
  }

  public int box() {
    return box;
  }

  /** Steps, and tells whether that pushed the box. */
  public boolean move(int direction) {
    int offset = maze.offset(direction);
    walker += offset;
    boolean pushed = walker == box;
    box += pushed ? offset : 0;
    return pushed;
  }
}
