package dev.tntaim.sandbox;

import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Build;
import dev.tntaim.operation.Operations;
import dev.tntaim.world.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minestom.server.instance.block.Block;

/**
 * A world's redstone. Minestom has none, so the engine works out all that follows from a press, and
 * this plays it back.
 */
final class SandboxRedstone {
  private static final int MOST_CELLS = 100_000;
  private static final int NOTCHES = 4;

  private final SandboxWorld world;
  private final SandboxPhysics physics;
  private final Deque<Build.Change> changes = new ArrayDeque<>();
  private final List<Build.Flight> flights = new ArrayList<>();
  private final List<Playing> playing = new ArrayList<>();
  private int clock;

  private record Playing(Build.Flight flight, MovingEntity entity) {}

  SandboxRedstone(SandboxWorld world, SandboxPhysics physics) {
    this.world = world;
    this.physics = physics;
  }

  boolean isBusy() {
    return !changes.isEmpty() || !flights.isEmpty() || !playing.isEmpty();
  }

  /** As a player's click. Returns false for a block that takes none. */
  boolean use(Cell cell) {
    Block block = world.blocks().stateAt(cell);
    if (block.compare(Block.REPEATER)) {
      int notch = Integer.parseInt(Objects.requireNonNull(block.getProperty("delay")));
      world.fill(cell, cell, block.withProperty("delay", String.valueOf(notch % NOTCHES + 1)));
      return true;
    }
    if (!new BlockReading(cell, block.state(), null, null).isInput()) {
      return false;
    }
    if (isBusy()) {
      throw new Refusal("The last press is still being played. Wait for it with: settle");
    }
    Operations operations = physics.operations();
    TerrainSource terrain =
        TerrainSource.fresh(
            world.info(), chunks -> CompletableFuture.completedFuture(world.columnsNow(chunks)));
    Options options = Options.DEFAULT.withIntact(!physics.blastsBreak());
    List<Cell> storing = operations.findBuild(terrain, cell, MOST_CELLS, options).join().storing();
    List<BlockReading> readings =
        world
            .terrain()
            .copyInOneTick(List.of(), Stream.concat(Stream.of(cell), storing.stream()).toList())
            .join()
            .readings();
    Build.Run run =
        operations.press(terrain, readings, cell, MOST_CELLS, physics.nextSeed(), options).join();
    changes.addAll(run.changes());
    flights.addAll(run.flights());
    clock = 0;
    play();
    return true;
  }

  /** Before the entities' own tick, which reports these to their watchers. */
  void tick() {
    if (isBusy()) {
      clock++;
      play();
    }
  }

  private void play() {
    while (!changes.isEmpty() && changes.getFirst().tick() <= clock) {
      Build.Change change = changes.removeFirst();
      world.fill(change.cell(), change.cell(), SandboxBlocks.parse(change.state()));
    }
    flights.stream().filter(flight -> flight.firstTick() <= clock).forEach(this::launch);
    flights.removeIf(flight -> flight.firstTick() <= clock);
    for (Playing one : List.copyOf(playing)) {
      Build.Flight flight = one.flight();
      int last = flight.states().size() - 1;
      one.entity().update(flight.states().get(Math.min(clock - flight.firstTick(), last)));
      if (flight.end().tick() <= clock) {
        playing.remove(one);
        world.entities().endPlayed(one.entity(), flight.end());
      }
    }
  }

  private void launch(Build.Flight flight) {
    BlockReading.Slot stock = world.blocks().storedAt(flight.source());
    if (stock.holdsTnt()) {
      world.blocks().store(flight.source(), new BlockReading.Slot(stock.item(), stock.count() - 1));
    }
    playing.add(new Playing(flight, world.entities().addPlayed(flight.states().getFirst())));
  }
}
