package pushingboxes.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs jobs in turn, and prints their medians as Markdown, each as a ratio to the first. */
final class Tables {
  private final Path folder;
  private final String otherJar; // or null
  private boolean failed;

  Tables(Path folder, String otherJar) {
    this.folder = folder;
    this.otherJar = otherJar;
  }

  /** Whether any job so far gave no time. */
  boolean failed() {
    return failed;
  }

  void header(List<String> names) {
    System.out.println(
        "\n| " + String.join(" | ", names) + " |\n" + "|---".repeat(names.size()) + "|");
  }

  /** One line, with each job beside the first. */
  void row(String label, int times, List<Job> jobs) throws IOException, InterruptedException {
    System.out.println("| " + label + " | " + String.join(" | ", measure(jobs, times)) + " |");
  }

  /** One table, with each job under the first. */
  void column(String title, int times, Job... jobs) throws IOException, InterruptedException {
    header(List.of(title, "Time"));
    List<String> cells = measure(List.of(jobs), times);
    for (int i = 0; i < jobs.length; i++) {
      System.out.println("| " + jobs[i].label + " | " + cells.get(i) + " |");
    }
  }

  private List<String> measure(List<Job> jobs, int times) throws IOException, InterruptedException {
    Map<Job, Job> twins = new HashMap<>();
    if (otherJar != null) {
      jobs.forEach(job -> job.withJar(otherJar).ifPresent(twin -> twins.put(job, twin)));
    }
    for (int run = 0; run < times; run++) {
      for (Job job : jobs) {
        job.run(folder);
        if (twins.containsKey(job)) {
          twins.get(job).run(folder);
        }
      }
    }
    Job first = jobs.get(0);
    failed |= jobs.stream().anyMatch(job -> job.failure() != null);
    return jobs.stream().map(job -> cell(job, first) + beside(job, twins.get(job))).toList();
  }

  private static String beside(Job job, Job twin) {
    return twin == null || twin.failure() != null || job.failure() != null
        ? ""
        : String.format(Locale.ROOT, " [%.2f]", job.median() / twin.median());
  }

  private static String cell(Job job, Job first) {
    if (job.failure() != null) {
      return job.failure();
    }
    String time = String.format(Locale.ROOT, "%,.0f ms", job.median());
    return job == first || first.failure() != null
        ? time
        : time + String.format(Locale.ROOT, " (%.2fx)", job.median() / first.median());
  }
}
