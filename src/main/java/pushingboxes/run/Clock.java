package pushingboxes.run;

/** Time in the seconds that the options use, from any fixed start. Tests bring their own. */
public interface Clock {
  Clock SYSTEM = () -> System.nanoTime() / 1e9;

  double seconds();
}
