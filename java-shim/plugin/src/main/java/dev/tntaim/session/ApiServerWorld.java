package dev.tntaim.session;

import dev.tntaim.api.internal.ApiWorld;
import dev.tntaim.api.internal.Steps;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.HostWorld;
import dev.tntaim.operation.Build;
import dev.tntaim.operation.Operations;
import dev.tntaim.world.Cell;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A server's world, as other plugins reach it.
 *
 * @param scanBlocks a larger build is refused
 */
public record ApiServerWorld(HostWorld world, Supplier<Engine> engine, int scanBlocks)
    implements ApiWorld {
  @Override
  public TerrainSource terrain() {
    return TerrainSource.fresh(world.info(), world.terrain());
  }

  @Override
  public CompletableFuture<Scanned> scan(Cell input, Steps steps) {
    Operations operations = new Operations(engine.get());
    return steps
        .add(operations.findBuild(terrain(), input, scanBlocks, Options.DEFAULT))
        .thenCompose(extent -> steps.add(copy(input, extent)))
        .thenCompose(
            copy ->
                steps.add(operations.scan(world.info(), copy, input, scanBlocks, Options.DEFAULT)));
  }

  /** A world that has stopped never answers. */
  private CompletableFuture<Build.Copy> copy(Cell input, Build.Extent extent) {
    List<Cell> cells = Stream.concat(Stream.of(input), extent.storing().stream()).toList();
    return world
        .terrain()
        .copyInOneTick(extent.chunks(), cells)
        .orTimeout(Options.DEFAULT.deadline().toSeconds(), TimeUnit.SECONDS);
  }
}
