package pushingboxes.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.MazeFormatter;
import pushingboxes.format.MazeParser;
import pushingboxes.format.Sink;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.support.Mazes;

class PipelineTest {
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
    Pipeline.run(MazeParser.forgiving(in), threads, new AnswerFormatter(out, false));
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
  void onlyALongInputStartsThreads() throws Exception {
    assertThat(threadsStartedBy(ONE.repeat(1000))).isZero();
    assertThat(threadsStartedBy(MANY)).isEqualTo(2);
  }

  /** A thread joins the group of the one that starts it, so no other test's threads are counted. */
  private static int threadsStartedBy(String input) throws Exception {
    ThreadGroup group = new ThreadGroup("pipeline");
    AtomicInteger most = new AtomicInteger();
    Sink counting = (maze, solution) -> most.accumulateAndGet(group.activeCount(), Math::max);
    FutureTask<Integer> run =
        new FutureTask<>(
            () -> {
              Pipeline.run(MazeParser.forgiving(Mazes.stream(input)), 3, counting);
              return most.get() - 1;
            });
    new Thread(group, run).start();
    return run.get();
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
    assertThatThrownBy(
            () -> Pipeline.run(MazeParser.forgiving(Mazes.stream(MANY + MANY)), 4, failing))
        .hasMessage("full");
    assertThat(calls).hasValue(COUNT - 100);
  }

  @Test
  void everyAnswerIsOutBeforeWaitingForInput() throws IOException {
    assertThat(answersAtEachWait(ONE, "1 3\r", "TBS\r", MANY, ONE, "0 0\n"))
        .containsExactly(0L, 1L, 1L, 2L, COUNT + 2L, COUNT + 3L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", " "})
  void aMazeThatHasOnlyPartlyArrivedHoldsBackNoAnswer(String lineEnd) throws IOException {
    String before = ONE.repeat(3).replace("\n", lineEnd);
    String last = "2 11\nSB........T\n...........".replace("\n", lineEnd);
    for (int cut = 0; cut < last.length(); cut++) {
      assertThat(
              answersAtEachWait(before + last.substring(0, cut), last.substring(cut) + "\n0 0\n"))
          .containsExactly(0L, 3L);
    }
  }

  @Test
  void earlierAnswersComeBeforeAFailedRead() {
    InputStream failing =
        new FilterInputStream(Mazes.stream(ONE.repeat(3) + "1 3\n")) {
          private int asked;

          @Override
          public int available() {
            return asked++ == 0 ? 0 : 1; // more seems to arrive after the first read
          }

          @Override
          public int read(byte[] into, int at, int count) throws IOException {
            if (in.available() == 0) {
              throw new IOException("bad disk");
            }
            return in.read(into, at, count);
          }
        };
    assertThatThrownBy(() -> solve(failing, 1)).hasMessage("bad disk");
    assertThat(answers()).isEqualTo(3);
  }

  private List<Long> answersAtEachWait(String... pieces) throws IOException {
    Queue<String> typed = new ArrayDeque<>(List.of(pieces));
    List<Long> answers = new ArrayList<>();
    InputStream keyboard =
        new FilterInputStream(InputStream.nullInputStream()) {
          @Override
          public int read(byte[] into, int at, int count) throws IOException {
            if (in.available() == 0) {
              answers.add(answers());
              in = Mazes.stream(typed.remove());
            }
            return in.read(into, at, count);
          }
        };
    solve(keyboard, 4);
    return answers;
  }
}
