package pushingboxes.batch;

import java.io.InterruptedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Solution;

/** Threads that solve chunks. The caller is one of them while it waits for a result. */
final class Workers {
  private final ExecutorService pool;
  private final Queue<Solver> idle = new ConcurrentLinkedQueue<>();
  private final Map<Chunk, FutureTask<List<Optional<Solution>>>> tasks = new LinkedHashMap<>();

  Workers(int threads) {
    pool = Executors.newFixedThreadPool(threads - 1);
  }

  /** Not a lambda, because the first of those costs as much as thousands of mazes. */
  private final class Task implements Callable<List<Optional<Solution>>> {
    private final Chunk chunk;

    Task(Chunk chunk) {
      this.chunk = chunk;
    }

    @Override
    public List<Optional<Solution>> call() {
      Solver used = idle.poll();
      Solver solver = used != null ? used : new Solver();
      List<Optional<Solution>> solutions = chunk.solve(solver);
      idle.add(solver);
      return solutions;
    }
  }

  void start(Chunk chunk) {
    FutureTask<List<Optional<Solution>>> task = new FutureTask<>(new Task(chunk));
    tasks.put(chunk, task);
    pool.execute(task);
  }

  boolean has(Chunk chunk) {
    return tasks.containsKey(chunk);
  }

  /** Returns the solutions of a chunk that it has, and solves others while it waits. */
  List<Optional<Solution>> take(Chunk chunk) throws InterruptedIOException {
    FutureTask<?> wanted = tasks.get(chunk);
    for (FutureTask<?> task : tasks.values()) {
      if (wanted.isDone()) {
        break;
      }
      task.run(); // does nothing if a worker has begun it
    }
    try {
      return tasks.remove(chunk).get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Returns once the threads have ended, and so hold no memory. */
  void stop() throws InterruptedIOException {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }
}
