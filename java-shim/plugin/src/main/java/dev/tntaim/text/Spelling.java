package dev.tntaim.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what someone probably meant to type. */
public final class Spelling {
  private Spelling() {}

  /** The candidate that takes the fewest edits to reach, if it is near enough to be meant. */
  public static Optional<String> nearest(String typed, Collection<String> candidates) {
    String lower = typed.toLowerCase(Locale.ROOT);
    return candidates.stream()
        .filter(candidate -> isSlip(lower, candidate) || isPart(lower, candidate))
        .min(Comparator.comparingInt(candidate -> edits(lower, candidate)));
  }

  private static boolean isSlip(String typed, String name) {
    return 3 * edits(typed, name) <= Math.max(typed.length(), name.length())
        || Arrays.equals(typed.chars().sorted().toArray(), name.chars().sorted().toArray());
  }

  private static boolean isPart(String typed, String name) {
    return Math.min(typed.length(), name.length()) >= 3
        && (name.contains(typed) || typed.contains(name));
  }

  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
