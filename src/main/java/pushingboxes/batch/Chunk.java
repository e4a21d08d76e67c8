package pushingboxes.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.engine.TwoLevelBfs;
import pushingboxes.format.Sink;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** Consecutive mazes that one thread solves in one go. */
final class Chunk implements Runnable {
  // Longer answers wait until they are written, so that cells bound the answers held too.
  private static final int MOVES_PER_CELL = 32;
  private static final int CELLS_PER_OBJECT = 64; // what a maze weighs besides its grid
  private static final int CELLS_PER_MOVE = 4; // in time

  private final long firstNumber;
  private final List<Maze> mazes = new ArrayList<>();
  private Solution[] solutions; // null for a maze that was left
  private int largest;
  private long cells;
  private long moves;
  private volatile boolean done;

  /** Its first maze has this number in the input. */
  Chunk(long firstNumber) {
    this.firstNumber = firstNumber;
  }

  void add(Maze maze) {
    mazes.add(maze);
    largest = Math.max(largest, maze.gridSize());
    cells += maze.gridSize() + CELLS_PER_OBJECT;
  }

  long cells() {
    return cells;
  }

  /** A measure of the time that it took. */
  long work() {
    return cells + CELLS_PER_MOVE * moves;
  }

  boolean isDone() {
    return done;
  }

  /** Solves the mazes, or waits for the thread that has begun to. */
  @Override
  public synchronized void run() {
    if (done) {
      return;
    }
    solutions = new Solution[mazes.size()];
    try {
      TwoLevelBfs search = Solver.searchFor(largest);
      for (int i = 0; i < solutions.length; i++) {
        Maze maze = mazes.get(i);
        solutions[i] = search.solve(maze, MOVES_PER_CELL * maze.gridSize()).orElse(null);
        moves += solutions[i] == null ? 0 : solutions[i].moves();
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      // It is met again in writeTo, after the answers before it.
    }
    done = true;
  }

  /** Writes the answers in order. A maze that was left is solved when its turn comes. */
  void writeTo(Sink sink) throws IOException {
    for (int i = 0; i < mazes.size(); i++) {
      sink.write(mazes.get(i), done && solutions[i] != null ? solutions[i] : solveAlone(i, sink));
    }
  }

  private Solution solveAlone(int index, Sink sink) throws IOException {
    sink.flush(); // this may take long, or fail
    try {
      return new Solver().solve(mazes.get(index));
    } catch (LimitException e) {
      throw e.inMaze(firstNumber + index);
    }
  }
}
