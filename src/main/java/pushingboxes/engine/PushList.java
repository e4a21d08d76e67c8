package pushingboxes.engine;

import java.util.Arrays;
import pushingboxes.maze.Direction;

/** A list of pushes that grows as needed. */
final class PushList {
  private static final int GROWTH = 8;

  private final int most;
  private int[] pushes;
  private int size;

  /** For a grid of so many cells. Two steps of growth hold an open room: two pushes to a cell. */
  PushList(int cells) {
    most = 4 * cells;
    pushes = new int[2 * cells / GROWTH / GROWTH + 2048];
  }

  int size() {
    return size;
  }

  int get(int index) {
    return pushes[index];
  }

  /**
   * Adds the push for each of a set of directions. Their cells lie {@code down} from {@code cell}
   * for north and south, and {@code across} for west and east.
   */
  void add(int cell, int directions, int down, int across) {
    if (size + 4 > pushes.length) {
      pushes = Arrays.copyOf(pushes, Math.min(GROWTH * pushes.length, most));
    }
    // Each is written, and kept only if it is wanted: no branch to mispredict.
    int end = size;
    pushes[end] = Push.of(cell - down, Direction.NORTH);
    end += directions >> Direction.NORTH & 1;
    pushes[end] = Push.of(cell + down, Direction.SOUTH);
    end += directions >> Direction.SOUTH & 1;
    pushes[end] = Push.of(cell - across, Direction.WEST);
    end += directions >> Direction.WEST & 1;
    pushes[end] = Push.of(cell + across, Direction.EAST);
    size = end + (directions >> Direction.EAST & 1);
  }

  void removeFirst(int count) {
    size -= count;
    System.arraycopy(pushes, count, pushes, 0, size);
  }

  void clear() {
    size = 0;
  }
}
