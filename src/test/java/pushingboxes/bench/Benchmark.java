package pushingboxes.bench;

import static pushingboxes.support.Jvm.JAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.submission.Submission;
import pushingboxes.support.Jvm;
import pushingboxes.support.Mazes;

/** Times the jar as a whole process, and prints the tables of docs/performance.md. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  enum Part {
    PEERS,
    STARTUP,
    COMMANDS,
    CASES,
    VERDICTS,
    THREADS,
    SCALING
  }

  private static final int EXTRA_RUNS_WHEN_SHORT = 8;

  @Option(
      names = "--peer",
      paramLabel = "[NAME=]COMMAND",
      description = "Another solver; its command is split at spaces. May be repeated.")
  List<String> peers = new ArrayList<>();

  @Option(
      names = "--beside",
      paramLabel = "JAR",
      description = "Another build; each time is also given as a [ratio] to its time.")
  String otherJar;

  @Option(names = "--only", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
  List<Part> parts = List.of(Part.values());

  @Option(names = "--runs", description = "Runs of each command, taken in turn.")
  int runs = 5;

  @Option(names = "--small", description = "The small input; by default, 26 mixed mazes.")
  Path small;

  @Option(names = "--seed", description = "By default, a new one.")
  long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  private Path folder;
  private Workloads inputs;
  private Tables tables;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    folder = Files.createTempDirectory("benchmark");
    try {
      tables = new Tables(folder, otherJar);
      inputs = new Workloads(folder, seed);
      small = small != null ? small : inputs.family(Family.MIXED, 26);
      System.out.printf(
          "Seed %d, Java %s, %d cores%n",
          seed, Runtime.version(), Runtime.getRuntime().availableProcessors());
      for (Part part : parts) {
        switch (part) {
          case PEERS -> peers();
          case STARTUP -> startUp();
          case COMMANDS -> commands();
          case CASES -> cases();
          case VERDICTS ->
              tables.column("`stress` on a C program with", runs, new Verdicts(folder).jobs());
          case THREADS -> threads();
          case SCALING -> scaling();
        }
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
    return tables.failed() ? 1 : 0;
  }

  private void peers() throws IOException, InterruptedException {
    Map<String, List<String>> commands = new LinkedHashMap<>();
    for (String peer : peers) {
      String[] named = peer.split("=", 2);
      commands.put(named[0], List.of(named[named.length - 1].strip().split(" +", -1)));
    }
    Map<String, Path> workloads = new LinkedHashMap<>();
    workloads.put("100,000 random 20x20", inputs.random(100_000));
    workloads.put("1,000,000 random 20x20", inputs.random(1_000_000));
    workloads.put("200,000 `doorways`", inputs.family(Family.DOORWAYS, 200_000));
    workloads.put("40,000 `long`", inputs.family(Family.LONG, 40_000));
    workloads.put("5,000,000 `tiny`", inputs.family(Family.TINY, 5_000_000));
    workloads.put("One 300x300, 20% rock", inputs.one(Mazes.cornerToCorner(300, 20, seed)));
    workloads.put("The small file", small);
    tables.header(Stream.concat(Stream.of("Workload", "Jar"), commands.keySet().stream()).toList());
    for (Map.Entry<String, Path> workload : workloads.entrySet()) {
      List<Job> jobs = new ArrayList<>(List.of(solve("", workload.getValue())));
      commands.forEach(
          (name, command) -> jobs.add(new Job(name, command, workload.getValue()).solving()));
      tables.row(workload.getKey(), runs, jobs);
    }
  }

  private void startUp() throws IOException, InterruptedException {
    String file = small.toString();
    tables.column(
        "On the small file",
        EXTRA_RUNS_WHEN_SHORT * runs,
        new Job("Empty JVM", Jvm.command("-jar", emptyJar()), small),
        solve("Solve, from stdin", small),
        solve("Solve, as FILE", small, file),
        submission(small),
        jar("`--costs`", small, "--costs"),
        jar("`check`", answersTo(small), "check", file, "-"),
        jar("`validate`", small, "validate"),
        jar("`generate --count 1`", small, "generate", "--count", "1"),
        jar("`show --maze 1`", small, "show", file, "--maze", "1"),
        jar("`show --svg`", small, "show", file, "--svg"),
        jar("`stress`, up to its first run", small, "stress", "--", "./none").exitingWith(2),
        jar("`submission`", small, "submission"),
        jar("`--help`", small, "--help"));
  }

  private void commands() throws IOException, InterruptedException {
    Path many = inputs.random(100_000);
    String[] generate =
        "generate --family scatter --rows 20 --cols 20 --count 100000".split(" ", -1);
    tables.column(
        "On 100,000 mazes",
        runs,
        solve("Solve", many),
        submission(many),
        jar("`check`", answersTo(many), "check", many.toString(), "-"),
        jar("`validate`", many, "validate"),
        jar("`generate --family scatter`", many, generate),
        jar("`generate` (mixed)", many, "generate", "--count", "100000"),
        jar("`show`", many, "show", "-"));
  }

  private void cases() throws IOException, InterruptedException {
    Path answers = answersTo(small);
    String cases = inputs.copies(small, answers, 1000).toString();
    Job check = jar("One `check`", answers, "check", small.toString(), "-");
    tables.column(
        "On 1,000 copies of the small file", runs, check, jar("`test`", small, "test", cases));
    // The program only prints the answers, so that nearly all the time is ours.
    String loop = "for f in \"$0\"/*.in; do cat \"$1\" < \"$f\"; done";
    tables.column(
        "Running `cat` on each of them",
        runs,
        new Job(
            "A shell loop that judges nothing",
            List.of("sh", "-c", loop, cases, answers.toString()),
            small),
        jar("`test -- cat`", small, "test", cases, "--", "cat", answers.toString()));
  }

  private void threads() throws IOException, InterruptedException {
    Path million = inputs.random(1_000_000);
    tables.column(
        "On 1,000,000 mazes",
        runs,
        solve("`--threads 2`", million, "--threads", "2"),
        solve("`--threads 1`", million, "--threads", "1"),
        new Job("`-Xmx64m`", Jvm.command("-Xmx64m", "-jar", JAR), million).solving());
  }

  private void scaling() throws IOException, InterruptedException {
    tables.header(List.of("Shape", "Small", "Ten times as large"));
    for (int rock : new int[] {0, 20}) {
      scale(
          "632x632 to 2000x2000, " + rock + "% rock",
          Mazes.cornerToCorner(632, rock, seed),
          Mazes.cornerToCorner(2000, rock, seed));
    }
    scale(
        "632x632 to 2000x2000, every gate opening on one room",
        Mazes.gatesUnderRoom(632),
        Mazes.gatesUnderRoom(2000));
    scale(
        "370 to 3,700 gates under one room, half of them with shafts",
        Mazes.shafts(370),
        Mazes.shafts(3700));
    scale(
        "631x631 to 1999x1999, pillars", Mazes.pillars(631, 5, seed), Mazes.pillars(1999, 5, seed));
    scale("Ring of 632 to 2,000 gates", Mazes.ring(632), Mazes.ring(2000));
    for (int rock : new int[] {0, 20}) {
      scale(
          "Ring of 89 to 280 gates through a room of 620x620 to 1960x1960, " + rock + "% rock",
          Mazes.ringThroughRoom(89, 620, rock, seed),
          Mazes.ringThroughRoom(280, 1960, rock, seed));
    }
  }

  private void scale(String shape, Maze less, Maze more) throws IOException, InterruptedException {
    tables.row(shape, runs, List.of(solve("", inputs.one(less)), solve("", inputs.one(more))));
  }

  private static Job jar(String label, Path stdin, String... args) {
    List<String> command = Jvm.command("-jar", JAR);
    command.addAll(List.of(args));
    return new Job(label, command, stdin);
  }

  private static Job solve(String label, Path stdin, String... args) {
    return jar(label, stdin, args).solving();
  }

  private Job submission(Path stdin) throws IOException {
    Path source = Files.writeString(folder.resolve("Main.java"), Submission.source());
    tool("javac", source.toString());
    return new Job("The submitted `Main`", Jvm.command("-cp", folder.toString(), "Main"), stdin)
        .solving();
  }

  private String emptyJar() {
    String jar = folder.resolve("empty.jar").toString();
    String name = Empty.class.getName();
    tool("jar", "cfe", jar, name, "-C", "target/test-classes", name.replace('.', '/') + ".class");
    return jar;
  }

  private static void tool(String name, String... args) {
    if (ToolProvider.findFirst(name).orElseThrow().run(System.err, System.err, args) != 0) {
      throw new IllegalStateException(name + " failed");
    }
  }

  private Path answersTo(Path input) throws IOException, InterruptedException {
    String answers = Jvm.run(input, folder, "-jar", JAR).out();
    return Files.writeString(Files.createTempFile(folder, "", ".out"), answers);
  }
}
