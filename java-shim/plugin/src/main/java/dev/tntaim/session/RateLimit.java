package dev.tntaim.session;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Counts one player's requests over the last minute. */
final class RateLimit {
  private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

  private final Deque<Long> times = new ArrayDeque<>();

  /** Counts a request made at {@code now}, in nanoseconds, or refuses it. */
  synchronized void count(long now, int perMinute) {
    while (!times.isEmpty() && now - times.getFirst() >= MINUTE) {
      times.removeFirst();
    }
    if (times.size() >= perMinute) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(times.getFirst() + MINUTE - now) + 1;
      throw new Refusal(Message.of("limit.rate").with("max", perMinute).with("seconds", seconds));
    }
    times.addLast(now);
  }
}
