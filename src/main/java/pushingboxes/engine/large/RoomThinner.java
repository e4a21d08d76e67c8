package pushingboxes.engine.large;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import pushingboxes.engine.Grid;
import pushingboxes.engine.WalkSearch;

/**
 * Finds the floor that the turns at some cells, the gates, can use.
 *
 * <p>Without the gates the floor falls into rooms; a door is a room's cell next to a gate. A turn
 * at a gate starts and ends on a door or a gate, and so crosses rooms only from door to door. Every
 * part of a smallest shortest walk is itself the smallest shortest, so a room needs only that one
 * walk for each ordered pair of its doors.
 */
final class RoomThinner {
  private final Grid grid;
  private final WalkSearch search;
  private boolean thinnedAll = true;

  /** It loads a floor of its own into {@code search}, which must be loaded again afterwards. */
  RoomThinner(Grid grid, WalkSearch search) {
    this.grid = grid;
    this.search = search;
  }

  /** The cells to keep. A room with more than {@code maxDoors} is kept whole. */
  BitSet neededBy(List<Integer> gates, int maxDoors) {
    BitSet needed = new BitSet();
    BitSet doors = new BitSet(); // of the rooms still to do
    search.load();
    for (int gate : gates) {
      needed.set(gate);
      search.fill(gate, gate + 1);
      for (int direction = 0; direction < 4; direction++) {
        doors.set(grid.ahead(gate, direction), grid.isOpen(grid.ahead(gate, direction)));
      }
    }
    doors.andNot(needed);
    for (int door = doors.nextSetBit(0); door >= 0; door = doors.nextSetBit(door + 1)) {
      flood(door);
      int[] own = room().filter(doors::get).toArray();
      Arrays.stream(own).forEach(doors::clear);
      if (own.length > maxDoors) {
        room().forEach(needed::set);
        thinnedAll = false;
      } else {
        keepWalksBetween(own, needed);
      }
    }
    return needed;
  }

  /** Whether no room has had too many doors. */
  boolean thinnedAll() {
    return thinnedAll;
  }

  private void flood(int door) {
    search.start(door, door);
    while (search.front() > 0) {
      search.advance(0, grid.size(), search.front());
    }
  }

  private IntStream room() {
    return IntStream.range(0, search.found()).map(search::found);
  }

  /** The room has just been flooded from the first of its doors. */
  private void keepWalksBetween(int[] doors, BitSet needed) {
    for (int from : doors) {
      if (from != doors[0]) {
        flood(from);
      }
      needed.set(from);
      for (int to : doors) {
        for (int cell = to; cell != from; cell = search.previous(cell)) {
          needed.set(cell);
        }
      }
    }
  }
}
