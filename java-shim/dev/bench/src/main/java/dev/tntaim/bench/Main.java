package dev.tntaim.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * Prints each benchmark against its goal. With {@code --smoke} it only checks that they run. With
 * {@code --verbose} it shows JMH's own output. A class name, such as ReAim, runs just that one.
 */
public final class Main {
  static final int TICK_MILLIS = 50;
  static final String FOLDER_PROPERTY = "tntaim.bench.folder";

  private static final String SMOKE_PROPERTY = "tntaim.bench.smoke";
  private static final String ROW = "%-58s %27s   %-14s %s%n";
  private static final int ROUNDS = 7;
  private static final int WARM_TICKS = 300;
  private static final int MEASURED_TICKS = 600;

  private final List<String> arguments;
  private final Path folder;
  private final StringBuilder table = new StringBuilder();

  private Main(List<String> arguments, Path folder) {
    this.arguments = arguments;
    this.folder = folder;
  }

  public static void main(String[] args) throws IOException, RunnerException {
    Path folder = Files.createTempDirectory("tntaim-bench");
    try {
      new Main(List.of(args), folder).printTable();
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  static boolean isSmoke() {
    return Boolean.getBoolean(SMOKE_PROPERTY);
  }

  private void printTable() throws RunnerException {
    table.append(String.format(ROW, "Work", "Measured", "Goal", ""));
    if (isWanted(ReAim.class)) {
      Statistics times = timed(ReAim.class, 3, 5);
      timeRow("A robust re-aim of shaft.json, warm: median", times.getPercentile(50), 5);
      timeRow("  the same at p99", times.getPercentile(99), 5);
    }
    if (isWanted(LargeAims.class)) {
      addLargeAims();
    }
    if (isWanted(BusyServer.class)) {
      addBusyServer();
    }
    if (isWanted(LongShot.class)) {
      RunResult result = new Runner(options(LongShot.class).build()).runSingle();
      double megabytes =
          Objects.requireNonNull(result.getSecondaryResults().get("megabytes")).getScore();
      row(
          "Memory outside Java's heap for a 500-block shot",
          String.format(Locale.ROOT, "%.1f MB", megabytes),
          "under 64 MB",
          megabytes < 64);
    }
    System.out.print(table);
  }

  private void addLargeAims() {
    ListStatistics alone = new ListStatistics();
    ListStatistics crowded = new ListStatistics();
    ListStatistics reading = new ListStatistics();
    ListStatistics soFar = new ListStatistics();
    for (int round = 0; round < (smoke() ? 1 : ROUNDS); round++) {
      try (LargeAims nobody = new LargeAims(folder, 0)) {
        alone.addValue(nobody.millisOfShaftAim());
      }
      try (LargeAims three = new LargeAims(folder, 3)) {
        soFar.addValue(three.millisToBestSoFar());
        reading.addValue(three.millisToReadCannon());
        crowded.addValue(three.millisOfShaftAim());
      }
    }
    double millis = crowded.getPercentile(50);
    double times = millis / alone.getPercentile(50);
    row(
        "A first aim of shaft.json beside three large aims",
        format("%.0f ms, %.1f times alone", millis, times),
        "up to 4 times",
        times <= 4);
    timeRow("  reading a cannon beside them", reading.getPercentile(50), TICK_MILLIS);
    millis = soFar.getPercentile(50);
    row(
        "  until each of them shows its best so far",
        format("%.0f ms", millis),
        "under 1 s",
        millis < 1000);
  }

  private void addBusyServer() {
    BusyServer.Figures following = busy(500, "aim follow", "live");
    gapRow("20 players following among 500 live TNT: an answer every", following.gaps(), 5);
    timeRow("  the server thread's own work at p99", following.ownMillis().getPercentile(99), 1);
    table.append(
        format(
            ROW,
            "  with its wait for a core",
            format("%.2f ms", following.elapsedMillis().getPercentile(99)),
            "",
            ""));
    gapRow("20 players watching 2,000 live TNT: an update every", busy(2000, "live").gaps(), 20);
  }

  private BusyServer.Figures busy(int litTnt, String... commands) {
    try (BusyServer server = new BusyServer(folder, litTnt, List.of(commands))) {
      server.run(smoke() ? 1 : WARM_TICKS);
      return server.run(smoke() ? 5 : MEASURED_TICKS);
    }
  }

  private void gapRow(String work, Statistics ticks, int goal) {
    double worst = ticks.getPercentile(99);
    row(
        work,
        format("%.1f ticks, %.0f at p99", ticks.getMean(), worst),
        "up to " + goal + " ticks",
        worst <= goal);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is no dependency.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  private boolean isWanted(Class<?> benchmark) {
    return arguments.contains(benchmark.getSimpleName())
        || arguments.stream().allMatch(argument -> argument.startsWith("--"));
  }

  private boolean smoke() {
    return arguments.contains("--smoke");
  }

  private ChainedOptionsBuilder options(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .forks(1)
        .jvmArgsAppend(
            // JMH uses Unsafe, which Java warns of from 24 on; before 23 it lacks the option.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--sun-misc-unsafe-memory-access=allow",
            "--enable-native-access=ALL-UNNAMED",
            "-D" + FOLDER_PROPERTY + "=" + folder,
            "-D" + SMOKE_PROPERTY + "=" + smoke())
        .timeUnit(TimeUnit.MILLISECONDS)
        .shouldFailOnError(true)
        .verbosity(arguments.contains("--verbose") ? VerboseMode.NORMAL : VerboseMode.SILENT);
  }

  private Statistics timed(Class<?> benchmark, int warmSeconds, int seconds)
      throws RunnerException {
    ChainedOptionsBuilder options =
        options(benchmark)
            .warmupIterations(smoke() ? 0 : 1)
            .warmupTime(TimeValue.seconds(warmSeconds))
            .measurementIterations(1)
            .measurementTime(smoke() ? TimeValue.milliseconds(300) : TimeValue.seconds(seconds));
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics();
  }

  private void timeRow(String work, double millis, int goal) {
    String measured =
        String.format(Locale.ROOT, "%.2f ms, %.1f%% of a tick", millis, 100 * millis / TICK_MILLIS);
    row(work, measured, "under " + goal + " ms", millis < goal);
  }

  private void row(String work, String measured, String goal, boolean met) {
    String outcome = met ? "met" : "MISSED";
    table.append(String.format(ROW, work, measured, goal, smoke() ? "(smoke run)" : outcome));
  }
}
