package pushingboxes.engine;

import java.util.Arrays;

/**
 * A list of pushes that grows as needed. Each entry is a cell with a set of directions, so that
 * adding up to four takes one store.
 */
final class PushList {
  private int[] entries = new int[2048]; // the cell, above the four bits of the set
  private int size;

  int size() {
    return size;
  }

  int cell(int index) {
    return entries[index] >> 4;
  }

  int directions(int index) {
    return entries[index] & Bits.ALL_DIRECTIONS;
  }

  void add(int cell, int directions) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size] = cell << 4 | directions;
    size += -directions >>> 31; // it is kept only if it has any: no branch to mispredict
  }

  /** Holds the entries of another list in place of its own, and leaves that one empty. O(1). */
  void takeOver(PushList other) {
    int[] spare = entries;
    entries = other.entries;
    size = other.size;
    other.entries = spare;
    other.clear();
  }

  void clear() {
    size = 0;
  }
}
