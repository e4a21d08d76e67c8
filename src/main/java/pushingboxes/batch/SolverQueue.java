package pushingboxes.batch;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import pushingboxes.maze.Maze;

/**
 * Mazes go in, and come out solved in the same order. The threads and the heap's budget lie behind
 * it. Its caller solves too, whenever it would otherwise wait.
 */
final class SolverQueue implements AutoCloseable {
  // Early workers take a core from the JIT compiler and run slow code, so the fewer they are, the
  // longer they wait: this work is divided by the threads.
  private static final int WORK_BEFORE_THREADS = 20_000_000;

  private static final int LARGEST_CHUNK = 400_000;
  private static final int CHUNKS_PER_THREAD = 4;
  private static final int HEAP_PER_CELL = 128; // leaves most of the heap to one long answer

  private final int threads;
  private final long chunkCells;
  private final Queue<Chunk> chunks = new ArrayDeque<>();
  private Chunk filling = new Chunk(1);
  private boolean holdsHugeMaze; // it may need the whole heap, so nothing is read behind it
  private ThreadPoolExecutor workers; // null until the input proves long enough to repay them
  private long work;
  private long added;

  SolverQueue(int threads) {
    this.threads = threads;
    long heap = Runtime.getRuntime().maxMemory();
    chunkCells = Math.min(LARGEST_CHUNK, heap / HEAP_PER_CELL / CHUNKS_PER_THREAD / threads);
  }

  void add(Maze maze) {
    if (filling.cells() > 0 && filling.cells() + maze.gridSize() > chunkCells) {
      queueFilling();
    }
    filling.add(maze);
    added++;
    holdsHugeMaze = maze.gridSize() > chunkCells;
  }

  private void queueFilling() {
    if (workers == null && threads > 1 && work >= WORK_BEFORE_THREADS / threads) {
      workers =
          new ThreadPoolExecutor(
              threads - 1, threads - 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    }
    if (workers != null) {
      workers.execute(filling);
    }
    chunks.add(filling);
    filling = new Chunk(added + 1);
  }

  boolean isEmpty() {
    return chunks.isEmpty() && filling.cells() == 0;
  }

  /** Whether answers must be taken before another maze is added. */
  boolean isFull() {
    return holdsHugeMaze
        ? !isEmpty()
        : chunks.size() > (workers == null ? 0 : CHUNKS_PER_THREAD * threads);
  }

  /**
   * Removes the oldest mazes, once they are solved. A huge one is left for its writing to solve.
   */
  Chunk takeSolved() {
    if (chunks.isEmpty() && holdsHugeMaze) {
      Chunk huge = filling;
      filling = new Chunk(added + 1);
      return huge;
    }
    if (chunks.isEmpty()) {
      queueFilling();
    }
    Chunk oldest = chunks.remove();
    Runnable other;
    while (!oldest.isDone() && workers != null && (other = workers.getQueue().poll()) != null) {
      other.run();
    }
    oldest.run();
    work += oldest.work();
    return oldest;
  }

  @Override
  public void close() {
    if (workers != null) {
      workers.shutdownNow();
    }
  }
}
