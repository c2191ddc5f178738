package dev.tntaim.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.host.Subscription;
import org.junit.jupiter.api.Test;

class TickLoopTest {
  private final ErrorLog log = new ErrorLog();
  private final TickLoop loop = new TickLoop(player -> true, new FaultGuard(log));
  private final StringBuilder ran = new StringBuilder();

  @Test
  void runsTasksByDelayThenInTheOrderGiven() {
    loop.global(3, () -> ran.append('d'));
    loop.global(1, () -> loop.global(0, () -> ran.append('c')));
    loop.global(1, () -> ran.append('a'));
    loop.global(0, () -> ran.append('b'));
    tick(4);
    assertEquals("ab|c|d||", ran.toString());
  }

  @Test
  void repeatsThroughAFaultUntilClosed() {
    Subscription repeating =
        loop.everyTick(
            () -> {
              ran.append('x');
              throw new IllegalStateException();
            });
    tick(2);
    repeating.close();
    tick(2);
    assertEquals("x|x|||", ran.toString());
    assertEquals(1, log.faults.size());
  }

  @Test
  void aTaskThatAlwaysThrowsIsLoggedOnceAndGivenUp() {
    loop.everyTick(
        () -> {
          ran.append('x');
          throw new NoSuchMethodError("in tick " + ran.length());
        });
    tick(500);
    assertEquals(FaultGuard.MOST_REPEATS, ran.chars().filter(c -> c == 'x').count());
    assertEquals(1, log.faults.size());
  }

  private void tick(int times) {
    for (int i = 0; i < times; i++) {
      loop.tick();
      ran.append('|');
    }
  }
}
