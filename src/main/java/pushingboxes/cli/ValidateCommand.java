package pushingboxes.cli;

import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.format.InputException;
import pushingboxes.judge.Validator;
import pushingboxes.judge.Verdict;
import pushingboxes.text.Words;

@Command(
    description = "Tell whether an input is exactly what the judge promises.",
    footer = {
      "",
      "Exit codes: 0 valid, 3 not valid, 1 I/O error, 2 bad usage.",
      "With --kattis: 42 valid, 43 not valid."
    })
final class ValidateCommand extends BaseCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The mazes; - or nothing for standard input.")
  String file = Streams.STDIN;

  @Option(names = "--kattis", description = "Act as a Kattis or DOMjudge input validator.")
  boolean kattis;

  @Override
  int run(Streams streams) throws IOException {
    try (InputStream in = streams.open(file)) {
      streams.say(Verdict.OK.prefix() + " " + Words.count(Validator.validate(in), "maze"));
      return kattis ? Exit.KATTIS_ACCEPT : Exit.OK;
    } catch (InputException e) {
      streams.say(Verdict.FAIL.prefix() + " " + Failures.in(file, e).getMessage());
      return kattis ? Exit.KATTIS_REJECT : Verdict.FAIL.exitCode();
    }
  }
}
