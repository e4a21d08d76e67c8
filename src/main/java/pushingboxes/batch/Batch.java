package pushingboxes.batch;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * Reads, solves and delivers mazes in order, in memory that does not grow with their number.
 *
 * <p>The calling thread reads and delivers. It solves alone until the input proves long enough to
 * repay starting workers, and dismisses them before a maze that may need the whole heap. Whatever
 * goes wrong at one maze, all before it are delivered first.
 *
 * <p>The loops over mazes run too seldom to be compiled early, so each has one call as its body.
 */
public final class Batch {
  // Early workers take a core from the JIT compiler and run slow code, so the fewer they are, the
  // longer they wait: this work is divided by the threads.
  private static final int WORK_BEFORE_THREADS = 20_000_000;
  private static final int WORK_PER_MOVE = 4; // a cell counts as 1

  private static final int LARGEST_SHARED_MAZE = 250_000;
  private static final int LARGEST_CHUNK = 400_000;
  private static final int CHUNKS_PER_THREAD = 4;

  // The solvers, the chunks with their answers, and one long answer may each take part of the heap.
  private static final int HEAP_PER_SOLVER_CELL = 256;
  private static final int HEAP_PER_CHUNK_CELL = 128;
  private static final int HEAP_PER_MOVE = 16;

  private final int threads;
  private final long largestShared;
  private final long chunkCells;
  private final int longestShared;
  private final Solver solver = new Solver();

  public Batch(int threads) {
    this.threads = threads;
    long heap = Runtime.getRuntime().maxMemory();
    largestShared = Math.min(LARGEST_SHARED_MAZE, heap / HEAP_PER_SOLVER_CELL / (threads + 1L));
    chunkCells = Math.min(LARGEST_CHUNK, heap / HEAP_PER_CHUNK_CELL / CHUNKS_PER_THREAD / threads);
    longestShared = (int) Math.min(Limits.MAX_MOVES, heap / HEAP_PER_MOVE);
  }

  /** Solves all of {@code in}, and tells whether it left text unread behind the {@code 0 0}. */
  public boolean run(InputStream in, Sink sink) throws IOException {
    return new Pass(in, sink).run();
  }

  /** One input. It is also the parser's stream, so as never to wait while an answer is owed. */
  private final class Pass extends FilterInputStream {
    private final Sink sink;
    private final Queue<Chunk> waiting = new ArrayDeque<>();
    private Chunk filling = new Chunk();
    private Optional<Workers> workers = Optional.empty();
    private long waitingCells;
    private long work;
    private long delivered;
    private int ready; // bytes that are known to have arrived
    private boolean broken; // whether a delivery failed, after which none may follow

    Pass(InputStream in, Sink sink) {
      super(in);
      this.sink = sink;
    }

    boolean run() throws IOException {
      MazeParser parser = MazeParser.forgiving(this);
      try {
        while (takeMaze(parser)) {
          if (filling.cells > chunkCells) {
            queue();
            while (waitingCells
                > (workers.isPresent() ? chunkCells * CHUNKS_PER_THREAD * threads : 0)) {
              deliverChunk();
            }
          }
        }
      } finally {
        finish();
      }
      return parser.leftTextUnread();
    }

    /** Reads a maze into a chunk, and tells whether there was one. */
    private boolean takeMaze(MazeParser parser) throws IOException {
      if (!parser.hasNext()) {
        return false;
      }
      Maze maze = parser.next();
      if (maze.gridSize() > largestShared) {
        deliverAll();
        dismissWorkers();
        deliver(maze, Optional.empty());
      } else {
        filling.add(maze);
      }
      return true;
    }

    private void queue() {
      if (workers.isEmpty() && threads > 1 && work >= WORK_BEFORE_THREADS / threads) {
        workers = Optional.of(new Workers(threads));
      }
      if (workers.isPresent()) {
        workers.get().start(filling);
      }
      waiting.add(filling);
      waitingCells += filling.cells;
      filling = new Chunk();
    }

    private void finish() throws IOException {
      try {
        deliverAll();
      } finally {
        sink.flush();
        dismissWorkers();
      }
    }

    private boolean owesAnswers() {
      return waitingCells + filling.cells > 0 && !broken;
    }

    private void deliverAll() throws IOException {
      while (owesAnswers()) {
        deliverChunk();
      }
    }

    private void deliverChunk() throws IOException {
      if (waiting.isEmpty()) {
        queue();
      }
      broken = true;
      Chunk chunk = waiting.remove();
      waitingCells -= chunk.cells;
      deliverEach(
          chunk,
          workers.isPresent() && workers.get().has(chunk)
              ? workers.get().take(chunk)
              : chunk.solve(solver));
      broken = false;
    }

    private void deliverEach(Chunk chunk, List<Optional<Solution>> solutions) throws IOException {
      for (int i = 0, count = solutions.size(); i < count; i++) {
        deliver(chunk, solutions, i);
      }
    }

    private void deliver(Chunk chunk, List<Optional<Solution>> solutions, int index)
        throws IOException {
      deliver(chunk.mazes.get(index), solutions.get(index));
    }

    private void deliver(Maze maze, Optional<Solution> solved) throws IOException {
      delivered++;
      Solution solution = solved.isPresent() ? solved.get() : solveHere(maze);
      work += maze.gridSize() + WORK_PER_MOVE * solution.moves();
      sink.accept(maze, solution);
    }

    private Solution solveHere(Maze maze) throws IOException {
      try {
        if (workers.isPresent() && longestShared < Limits.MAX_MOVES) {
          Optional<Solution> modest = solver.solveWithin(maze, longestShared);
          if (modest.isPresent()) {
            return modest.get();
          }
          dismissWorkers();
        }
        return solver.solve(maze);
      } catch (LimitException e) {
        throw e.inMaze(delivered);
      }
    }

    /** What they have solved and not yet handed over is let go too, and solved again later. */
    private void dismissWorkers() throws IOException {
      if (workers.isPresent()) {
        workers.get().stop();
        workers = Optional.empty();
      }
    }

    @Override
    public int available() throws IOException {
      ready = ready > 0 ? ready : in.available(); // asking takes three system calls
      return ready;
    }

    @Override
    public int read(byte[] buffer, int at, int count) throws IOException {
      while (available() == 0 && owesAnswers()) {
        deliverChunk();
      }
      if (ready == 0) {
        sink.flush();
      }
      int read = in.read(buffer, at, count);
      ready = read < 0 ? 0 : ready - read;
      return read;
    }
  }
}
