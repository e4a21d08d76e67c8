package pushingboxes.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.support.Mazes;

class BatchTest {
  private static final int COUNT = 80_000;
  private static final String ONE = "1 3\nSBT\n";

  /** Long enough to start the workers. */
  private static final String MANY =
      MazeFormatter.input(Mazes.generate(Family.DOORWAYS, 1000, 1))
          .replace(MazeFormatter.END, "")
          .repeat(COUNT / 1000);

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private String solve(InputStream in, int threads) throws IOException {
    out.reset();
    new Batch(threads).run(in, new FormatterSink(new AnswerFormatter(out, false)));
    return out.toString(UTF_8);
  }

  private long answers() {
    return out.toString(UTF_8).lines().filter(String::isEmpty).count();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 16})
  void anyNumberOfThreadsGivesTheSameBytes(int threads) throws IOException {
    String huge = MazeFormatter.text(new Generator(Family.SCATTER, 600, 600, 10, 1).next());
    String longAnswer = MazeFormatter.text(Mazes.ring(300));
    String input = MANY + longAnswer + ONE + huge + MANY + ONE;
    assertThat(solve(Mazes.stream(input), threads)).isEqualTo(solve(Mazes.stream(input), 1));
    assertThat(answers()).isEqualTo(2 * COUNT + 4);
  }

  @Test
  void onlyALongInputStartsThreads() throws IOException {
    assertThat(threadsStartedBy(ONE.repeat(1000))).isEmpty();
    assertThat(threadsStartedBy(MANY)).hasSize(2);
  }

  private static Set<Thread> threadsStartedBy(String input) throws IOException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    List<Set<Thread>> atLastMaze = new ArrayList<>();
    new Batch(3)
        .run(
            Mazes.stream(input + "1 4\nSBT.\n"),
            (maze, solution) -> {
              if (maze.cols() == 4) {
                atLastMaze.add(Thread.getAllStackTraces().keySet());
              }
            });
    atLastMaze.get(0).removeAll(before);
    return atLastMaze.get(0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void earlierAnswersComeBeforeABrokenMaze(int threads) {
    assertThatThrownBy(() -> solve(Mazes.stream(MANY + "1 3\nSB\n" + ONE), threads))
        .hasMessageContaining("maze " + (COUNT + 1) + ": row 1 is too short");
    assertThat(answers()).isEqualTo(COUNT);
  }

  @Test
  void theFirstOfTwoFailuresIsReported() {
    String input = MANY + MazeFormatter.text(Mazes.ring(2600)) + ONE + "1 3\nSB\n";
    assertThatThrownBy(() -> solve(Mazes.stream(input), 4))
        .hasMessageStartingWith("maze " + (COUNT + 1) + ": the answer is over the limit");
    assertThat(answers()).isEqualTo(COUNT);
  }

  @Test
  void nothingIsDeliveredAfterTheSinkFails() {
    AtomicInteger calls = new AtomicInteger();
    Sink failing =
        (maze, solution) -> {
          if (calls.incrementAndGet() >= COUNT - 100) {
            throw new IOException("full");
          }
        };
    assertThatThrownBy(() -> new Batch(4).run(Mazes.stream(MANY + MANY), failing))
        .hasMessage("full");
    assertThat(calls).hasValue(COUNT - 100);
  }

  @Test
  void everyAnswerIsOutBeforeWaitingForInput() throws IOException {
    List<String> typed = new ArrayList<>(List.of(ONE, "1 3\r", "TBS\r", MANY, ONE, "0 0\n"));
    List<Long> answersAtEachWait = new ArrayList<>();
    InputStream keyboard =
        new FilterInputStream(InputStream.nullInputStream()) {
          @Override
          public int read(byte[] into, int at, int count) throws IOException {
            if (in.available() == 0) {
              answersAtEachWait.add(answers());
              in = Mazes.stream(typed.remove(0));
            }
            return in.read(into, at, count);
          }
        };
    solve(keyboard, 4);
    assertThat(answersAtEachWait).containsExactly(0L, 1L, 1L, 2L, COUNT + 2L, COUNT + 3L);
  }
}
