package pushingboxes.cli;

import picocli.CommandLine.Option;

/** What testlib's hosts pass to every checker and validator. All tests follow the same rules. */
final class TestlibOptions {
  @Option(names = "--testset", paramLabel = "X", description = "Ignored; testlib's hosts pass it.")
  String testset;

  @Option(names = "--group", paramLabel = "G", description = "Likewise.")
  String group;
}
