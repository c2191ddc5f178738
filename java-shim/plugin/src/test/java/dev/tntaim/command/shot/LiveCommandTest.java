package dev.tntaim.command.shot;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.command.shot.LiveCommand.Seen;
import dev.tntaim.host.HostWorld;
import dev.tntaim.testing.FakeHost;
import dev.tntaim.testing.FakeWorld;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LiveCommandTest {
  private final FakeHost host = new FakeHost(Path.of("unused"));
  private final HostWorld world = host.world;
  private final Seen underWay = new Seen(world, Set.of(1L, 2L, 3L));

  @Test
  void aRunWillDoThoughSomeTntHasBurstAndMoreIsLit() {
    assertTrue(underWay.willDoFor(new Seen(world, Set.of(2L, 3L, 4L)), Set.of(1L, 2L)));
  }

  @Test
  void noTntIsLeftOutTwice() {
    assertFalse(underWay.willDoFor(new Seen(world, Set.of(2L, 3L, 4L)), Set.of(2L, 4L)));
  }

  @Test
  void otherTntGetsARunOfItsOwn() {
    assertFalse(underWay.willDoFor(new Seen(world, Set.of(7L)), Set.of()));
    assertFalse(underWay.willDoFor(new Seen(new FakeWorld("moon", host), Set.of(1L)), Set.of()));
  }
}
