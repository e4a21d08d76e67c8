package pushingboxes.batch;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * Reads, solves and delivers mazes in order, in memory that does not grow with their number.
 *
 * <p>The calling thread reads and delivers. It solves alone until the input proves long enough to
 * repay starting workers. Whatever goes wrong at one maze, all before it are delivered first.
 */
public final class Batch {
  // Early workers take a core from the JIT compiler and run slow code, so the fewer they are, the
  // longer they wait: this work is divided by the threads.
  private static final int WORK_BEFORE_THREADS = 40_000_000;
  private static final int WORK_PER_MOVE = 4; // a cell counts as 1

  private final int threads;

  private final Solver solver = new Solver();
  private Sink sink;
  private Workers workers;
  private long work;
  private long delivered;
  private boolean broken; // whether a delivery failed, after which none may follow

  public Batch(int threads) {
    this.threads = threads;
  }

  /** Solves all of {@code in}, and tells whether it left text unread behind the {@code 0 0}. */
  public boolean run(InputStream in, Sink sink) throws IOException {
    this.sink = sink;
    workers = null;
    work = 0;
    delivered = 0;
    broken = false;
    MazeParser parser = MazeParser.forgiving(new PoliteInput(in));
    try {
      while (parser.hasNext()) {
        Maze maze = parser.next();
        add(maze);
      }
    } finally {
      finish();
    }
    return parser.leftTextUnread();
  }

  private void add(Maze maze) throws IOException {
    if (workers == null && threads > 1 && work >= WORK_BEFORE_THREADS / threads) {
      workers = new Workers(threads);
    }
    if (workers == null || !workers.accepts(maze)) {
      deliverAll();
      deliver(maze, null);
      return;
    }
    workers.add(maze);
    while (workers.isFull()) {
      deliverChunk();
    }
  }

  private void finish() throws IOException {
    try {
      deliverAll();
    } finally {
      if (workers != null) {
        workers.stop();
      }
      sink.flush();
    }
  }

  private boolean hasUndelivered() {
    return workers != null && !workers.isEmpty() && !broken;
  }

  private void deliverAll() throws IOException {
    while (hasUndelivered()) {
      deliverChunk();
    }
  }

  private void deliverChunk() throws IOException {
    broken = true;
    Chunk chunk = workers.take();
    for (int i = 0; i < chunk.solutions.length; i++) {
      deliver(chunk.mazes.get(i), chunk.solutions[i]);
    }
    broken = false;
  }

  private void deliver(Maze maze, Solution solved) throws IOException {
    delivered++;
    try {
      Solution solution = solved != null ? solved : solver.solve(maze);
      work += maze.gridSize() + WORK_PER_MOVE * solution.moves();
      sink.accept(maze, solution);
    } catch (LimitException e) {
      throw e.inMaze(delivered);
    }
  }

  /** Does not wait for input while an answer is owed. */
  private final class PoliteInput extends FilterInputStream {
    PoliteInput(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int at, int count) throws IOException {
      while (in.available() == 0) {
        if (!hasUndelivered()) {
          sink.flush();
          break;
        }
        deliverChunk();
      }
      return in.read(buffer, at, count);
    }
  }
}
