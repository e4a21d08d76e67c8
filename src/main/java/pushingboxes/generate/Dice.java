package pushingboxes.generate;

import java.util.List;

/**
 * SplitMix64, spelled out so that a seed gives the same mazes on every JDK. The one generator whose
 * output the JDK fixes, {@code java.util.Random}, starts alike for nearby seeds.
 */
public final class Dice {
  private long state;

  public Dice(long seed) {
    state = seed;
  }

  /** From 0 to {@code bound - 1}. */
  public int below(int bound) {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    long high = (bits ^ bits >>> 31) >>> 32;
    return (int) ((high * bound) >>> 32);
  }

  /** From {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return low + below(high - low + 1);
  }

  public boolean chance(double percent) {
    return hits(odds(percent)) == 1;
  }

  /** A chance in millionths. */
  static int odds(double percent) {
    return (int) Math.ceil(percent * 10_000);
  }

  /** 1 with those odds, and else 0. A sign bit tells, since a branch would be mispredicted. */
  int hits(int odds) {
    return (below(1_000_000) - odds) >>> 31;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }
}
