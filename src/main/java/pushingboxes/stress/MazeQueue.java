package pushingboxes.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import pushingboxes.engine.Solver;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;

/**
 * Random mazes, from each family in turn, in an order that only the seed decides. They come in
 * rounds, and the next round is made and solved while the program runs on this one.
 */
final class MazeQueue {
  static final int ROUND = 2000;

  private final List<Generator> generators = new ArrayList<>();
  private final Solver solver = new Solver();
  private Input round = new Input(List.of(), List.of());
  private Optional<CompletableFuture<Input>> next = Optional.empty();
  private int taken; // from this round

  MazeQueue(long seed) {
    for (Family family : Family.values()) {
      generators.add(new Generator(family, seed * Family.values().length + generators.size()));
    }
  }

  /** The next mazes: at least one, at most so many cells, and all from one round. */
  Input take(int mostCells) {
    if (taken == round.size()) {
      round = next.map(CompletableFuture::join).orElseGet(this::makeRound);
      next = Optional.of(CompletableFuture.supplyAsync(this::makeRound));
      taken = 0;
    }
    Input batch = round.take(taken, mostCells);
    taken += batch.size();
    return batch;
  }

  private Input makeRound() {
    List<Maze> mazes = new ArrayList<>();
    for (int i = 0; i < ROUND; i++) {
      mazes.add(generators.get(i % generators.size()).next());
    }
    return Input.solved(mazes, solver);
  }
}
