package dev.tntaim.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.text.Refusal;
import org.junit.jupiter.api.Test;

class RateLimitTest {
  @Test
  void aRequestCountsForOneMinute() {
    RateLimit limit = new RateLimit();
    long second = 1_000_000_000;
    limit.count(0, 2);
    limit.count(30 * second, 2);
    Refusal refusal = assertThrows(Refusal.class, () -> limit.count(45 * second + 1, 2));
    assertEquals(15L, refusal.message().args().get("seconds"));
    limit.count(60 * second, 2);
    assertThrows(Refusal.class, () -> limit.count(61 * second, 2));
  }
}
