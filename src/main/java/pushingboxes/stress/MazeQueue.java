package pushingboxes.stress;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;

/**
 * Random mazes, from each family in turn, in an order that only the seed decides. They come in
 * rounds, and the next rounds are made and solved while the program runs on this one.
 */
final class MazeQueue {
  private static final int ROUND = 2000;

  private static final int ROUNDS_AHEAD = 2; // a fast program outruns one thread's making

  // Winding mazes are slow to answer, so they come only with the mixed ones.
  private static final Set<Family> FAMILIES = EnumSet.complementOf(EnumSet.of(Family.WINDING));

  private final Dice seeds;
  private final Queue<CompletableFuture<Batch>> next = new ArrayDeque<>();
  private Batch round = new Batch(List.of(), List.of());
  private int taken; // from this round

  MazeQueue(long seed) {
    seeds = new Dice(seed);
  }

  /** The next mazes: at least one, at most so many cells, and all from one round. */
  Batch take(int mostCells) {
    if (taken == round.size()) {
      orderRounds();
      round = next.remove().join();
      orderRounds();
      taken = 0;
    }
    Batch batch = round.take(taken, mostCells);
    taken += batch.size();
    return batch;
  }

  private void orderRounds() {
    while (next.size() < ROUNDS_AHEAD) {
      List<Generator> generators =
          FAMILIES.stream()
              .map(family -> new Generator(family, seeds.below(Integer.MAX_VALUE)))
              .toList();
      next.add(CompletableFuture.supplyAsync(() -> makeRound(generators)));
    }
  }

  private static Batch makeRound(List<Generator> generators) {
    List<Maze> mazes = new ArrayList<>();
    for (int i = 0; i < ROUND; i++) {
      mazes.add(generators.get(i % generators.size()).next());
    }
    return Batch.solved(mazes);
  }
}
