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
    byte[] rooms = grid.floor().clone();

    for (int gate : gates) {
      needed.set(gate);
      rooms[gate] = 0;
      for (int direction = 0; direction < 4; direction++) {
        doors.set(grid.ahead(gate, direction), grid.isOpen(grid.ahead(gate, direction)));
      }
    }
    search.load(rooms);
    doors.andNot(needed);
    for (int door = doors.nextSetBit(0); door >= 0; door = doors.nextSetBit(door + 1)) {
      flood(door);
      int[] own = room().filter(doors::get).toArray();
      if (own.length > maxDoors) {
        room().forEach(needed::set);
        thinnedAll = false;
      } else {
        for (int from : own) {
          if (from != door) {
            flood(from);
          }
          keepWalksTo(doors, needed);
        }
      }
      Arrays.stream(own).forEach(doors::clear);
    }
    return needed;
  }

  /** Whether no room has had too many doors. */
  boolean thinnedAll() {
    return thinnedAll;
  }

  private void flood(int door) {
    search.start(door, door);
    search.advance(WalkSearch.NOWHERE, grid.size());
  }

  private IntStream room() {
    return IntStream.range(0, search.found()).map(search::cell);
  }

  /** Keeps the walks from the door that the room was just flooded from. */
  private void keepWalksTo(BitSet doors, BitSet needed) {
    needed.set(search.cell(0));
    for (int end = 1; end < search.found(); end++) {
      if (doors.get(search.cell(end))) {
        for (int i = end; i > 0; i = search.before(i)) {
          needed.set(search.cell(i));
        }
      }
    }
  }
}
