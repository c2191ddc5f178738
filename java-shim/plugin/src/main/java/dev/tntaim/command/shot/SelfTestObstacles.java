package dev.tntaim.command.shot;

import dev.tntaim.command.Phrases;
import dev.tntaim.command.server.StatusCommand;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.session.Call;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** What can spoil a self-test on a server whose physics is right. */
record SelfTestObstacles(Call call, HostWorld world) {
  /** The test's entities start within so many blocks of the feet, measured level. */
  private static final int TEST_RADIUS = 5;

  /** More than a test entity moves in the tick in which it meets something. */
  private static final double ONE_MOVE = 2.5;

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Why there is no use in starting. */
  Optional<Message> before(Vec3 feet) {
    return StatusCommand.stoppedTicks(host())
        .or(() -> Optional.of(Message.of("rule.tnt_explodes")).filter(off -> !world.tntExplodes()))
        .or(() -> idleChunks(feet));
  }

  /**
   * What, other than physics, may have moved a test entity that is not where it was predicted.
   *
   * @param strangersGone entities that are not the test's, as they left the world during it
   */
  Optional<Message> at(Vec3 place, Collection<EntitySample> strangersGone) {
    return solidEntity(place)
        .map(name -> Message.of("selftest.solid_entity").with("entity", name))
        .or(() -> otherBlast(place, strangersGone))
        .map(why -> why.with("place", Phrases.place(place)));
  }

  private Optional<Message> idleChunks(Vec3 feet) {
    Cell from = feet.plus(new Vec3(-TEST_RADIUS, 0, -TEST_RADIUS)).cell();
    Cell to = feet.plus(new Vec3(TEST_RADIUS, 0, TEST_RADIUS)).cell();
    List<ChunkPos> chunks =
        Stream.of(from, to, new Cell(from.x(), 0, to.z()), new Cell(to.x(), 0, from.z()))
            .map(Cell::chunk)
            .distinct()
            .toList();
    CompletableFuture<List<Column>> copy = world.terrain().copy(chunks);
    if (!call.waitFor(copy, PATIENCE)) {
      copy.cancel(false);
      return StatusCommand.stoppedTicks(host());
    }
    if (call.await(copy).stream().allMatch(column -> column.status() == Column.Status.TICKING)) {
      return Optional.empty();
    }
    return Optional.of(
        Message.of("selftest.idle_chunks")
            .with("place", Phrases.place(feet))
            .with("area", from.x() + " " + from.z() + " " + to.x() + " " + to.z()));
  }

  private Optional<String> solidEntity(Vec3 place) {
    CompletableFuture<Optional<String>> found = new CompletableFuture<>();
    Runnable look = () -> found.complete(world.entities().solidEntityNear(place, ONE_MOVE));
    host().scheduler().atChunk(world, place.cell().chunk(), 1, look);
    return call.waitFor(found, PATIENCE) ? call.await(found) : Optional.empty();
  }

  private static Optional<Message> otherBlast(Vec3 place, Collection<EntitySample> gone) {
    return gone.stream()
        .filter(entity -> entity.kind() == EntityKind.TNT && entity.fuse() <= 0)
        .filter(tnt -> tnt.position().distanceTo(place) <= 2 * tnt.power() + ONE_MOVE)
        .findAny()
        .map(tnt -> Message.of("selftest.other_blast"));
  }

  private Host host() {
    return call.services().host();
  }
}
