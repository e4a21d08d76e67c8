package pushingboxes.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.text.Words;

@Command(
    description = "Tell whether inputs are exactly what the judge promises.",
    footer = {
      "",
      "Exit codes: 0 valid, 3 not valid, 1 I/O error, 2 bad usage.",
      "With --kattis: 42 valid, 43 not valid."
    })
final class ValidateCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "The mazes; - or nothing for standard input.")
  String[] files = {Streams.STDIN};

  @Option(names = KATTIS, description = "Act as a Kattis or DOMjudge input validator.")
  boolean kattis;

  @Option(
      names = {"--testset", "--group"},
      paramLabel = "X",
      description = IGNORED)
  List<String> ignored;

  @Override
  int run(Streams streams) {
    // A package may give its validators any arguments; the input then comes on stdin.
    if (kattis && !Arrays.stream(files).allMatch(file -> new File(file).isFile())) {
      files = new String[] {Streams.STDIN};
    }
    requireOneStdin(files);
    long mazes = 0;
    boolean invalid = false;
    boolean unreadable = false;
    for (String file : files) {
      try (InputStream in = streams.open(file)) {
        mazes += MazeParser.validate(in);
      } catch (InputException e) {
        streams.say("FAIL " + Exit.faultIn(file, e).getMessage());
        invalid = true;
      } catch (IOException e) {
        streams.say(messagePrefix() + Exit.describe(e));
        unreadable = true;
      }
    }
    if (invalid || unreadable) {
      return !invalid ? Exit.FAILURE : kattis ? Exit.KATTIS_REJECT : Exit.TESTLIB_FAIL;
    }
    String where = files.length == 1 ? "" : " in " + files.length + " files";
    streams.say("ok " + Words.count(mazes, "maze") + where);
    return kattis ? Exit.KATTIS_ACCEPT : Exit.OK;
  }
}
