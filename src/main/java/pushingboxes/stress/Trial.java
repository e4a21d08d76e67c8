package pushingboxes.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import pushingboxes.judge.Answer;
import pushingboxes.judge.AnswerReader;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Fault;
import pushingboxes.judge.Rules;
import pushingboxes.run.Run;

/**
 * One run of the program, judged as {@code check} would.
 *
 * @param limit the seconds that the run was given
 * @param faults the first of each kind in its output, if it finished
 */
record Trial(Input input, double limit, Run run, String output, List<Fault> faults) {
  static Trial judge(Input input, double limit, Subject.Reply reply, Rules rules)
      throws IOException {
    List<Fault> faults = List.of();
    if (reply.run().ending() == Run.Ending.FINISHED) {
      Checker checker = new Checker(stream(reply.output()), rules);
      for (int i = 0; i < input.size(); i++) {
        checker.judge(input.mazes().get(i), input.answers().get(i));
      }
      faults = checker.finish().faults();
    }
    return new Trial(input, limit, reply.run(), reply.output(), faults);
  }

  private static InputStream stream(String output) {
    return new ByteArrayInputStream(output.getBytes(UTF_8));
  }

  boolean timedOut() {
    return run.ending() == Run.Ending.TIMED_OUT;
  }

  /** All that this run shows by itself. Slowness takes more than one run to tell. */
  List<Symptom> symptoms() {
    return switch (run.ending()) {
      case FINISHED -> faults.stream().map(Symptom::of).toList();
      case CRASHED -> List.of(Symptom.CRASH);
      case ENDLESS_OUTPUT -> List.of(Symptom.ENDLESS_OUTPUT);
      case TIMED_OUT -> List.of(Symptom.HANG);
    };
  }

  Optional<Fault> fault(Symptom symptom) {
    return faults.stream().filter(fault -> Symptom.of(fault) == symptom).findFirst();
  }

  /** The program's answer to a maze, with up to {@code kept} of its letters. */
  Answer answerTo(int index, Rules rules, int kept) throws IOException {
    AnswerReader reader = new AnswerReader(stream(output), rules.withoutBlankLines(), kept);
    for (int i = 0; i < index; i++) {
      reader.next(input.mazes().get(i), input.answers().get(i));
    }
    return reader.next(input.mazes().get(index), input.answers().get(index));
  }
}
