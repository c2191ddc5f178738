package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Spawn;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Section;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.Particle;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class PaperHostTest {
  private static final ChunkPos HOME = new ChunkPos(-1, 0);
  private static final Vec3 FEET = new Vec3(-2.5, 70, 5.5);

  @TempDir Path folder;
  private FakeFolia server;
  private PaperHost host;
  private HostWorld world;

  @BeforeEach
  void start() {
    server = new FakeFolia(folder);
    server.loaded.add(HOME);
    host = new PaperHost(server.plugin, folder);
    world = host.worlds().getFirst();
  }

  @AfterEach
  void stop() {
    host.close();
    assertEquals(List.of(), server.everyTick);
  }

  @Test
  void detectsTheGameAndRereadsItsSettings() throws IOException {
    assertEquals("minecraft:overworld", world.key());
    assertEquals(
        new WorldInfo("world", "1.21.11", ServerKind.PAPER, -64, 320, ServerSettings.DEFAULT),
        world.info());
    Files.writeString(
        folder.resolve("spigot.yml"), "world-settings: {default: {max-tnt-per-tick: 7}}");
    host.reloadSettings();
    assertEquals(7, world.info().settings().maxTntPerTick());
  }

  @Test
  void copiesAColumnOnItsOwnRegion() {
    Column column = copy(HOME);
    assertEquals(Column.Status.TICKING, column.status());
    assertEquals(-4, column.lowestSection());
    Section section = column.sections().get(8);
    BlockState slab = section.palette().get(section.cells()[5 * 16 + 13]);
    assertEquals("minecraft:stone_slab[type=top]", slab.state());
    assertEquals(List.of(new Box(new Vec3(0, 0.5, 0), new Vec3(1, 1, 1))), slab.boxes());
  }

  @Test
  void chunkThatTicksOnlyBlocksIsLazy() {
    server.level = Chunk.LoadLevel.TICKING;
    assertEquals(Column.Status.LAZY, copy(HOME).status());
  }

  @Test
  void neverLoadsAChunkNorTouchesAnUnloadedWorld() {
    assertEquals(Column.Status.UNLOADED, copy(new ChunkPos(5, 5)).status());
    assertEquals(Optional.of(world), host.forgetWorld(server.world));
    assertEquals(List.of(), host.worlds());
    assertEquals(Column.Status.UNLOADED, copy(HOME).status());
  }

  @Test
  void playerLooksAndSeesForcedDust() {
    List<Object[]> sent = new ArrayList<>();
    Player player =
        placed(Player.class)
            .giving("getUniqueId", UUID.randomUUID())
            .giving("getWorld", server.world)
            .giving("getEyeHeight", 1.62)
            .giving("getYaw", 0f)
            .giving("getPitch", 90f)
            .doing("spawnParticle", sent::add)
            .build();
    Viewer viewer = (Viewer) host.senderOf(player);
    server.inRegion(() -> assertEquals(65, viewer.lookedAt(10).orElseThrow().point().y(), 1e-9));
    viewer.show(List.of(new Dot(new Vec3(1, 2, 3), 0x123456, 2)));
    assertEquals(List.of(Particle.DUST, 1.0, 2.0, 3.0, 1), List.of(sent.getFirst()).subList(0, 5));
    Particle.DustOptions dust = (Particle.DustOptions) sent.getFirst()[9];
    assertEquals(0x123456, dust.getColor().asRGB());
    assertEquals(2, dust.getSize());
    assertEquals(true, sent.getFirst()[10]);
  }

  @Test
  void playerWhoJoinsAgainIsANewViewer() {
    Fake<Player> account = Fake.of(Player.class).giving("getUniqueId", UUID.randomUUID());
    Player first = account.build();
    var viewer = host.senderOf(first);
    assertSame(viewer, host.senderOf(first));
    assertNotSame(viewer, host.senderOf(account.build()));
  }

  @Test
  void framesComeFromTheRegionAndNotWhileTheGameIsFrozen() {
    List<Frame> frames = new ArrayList<>();
    world.entities().watch(FEET, 16, frames::add);
    server.inRegion(() -> host.entityAdded(server.world, tnt().build()));
    server.inRegion(() -> host.entityAdded(server.world, placed(Player.class).build()));
    host.endTick();
    server.frozen = true;
    server.inRegion(host::endTick);
    assertEquals(List.of(), frames);
    server.frozen = false;
    server.inRegion(host::endTick);
    var expected =
        List.of(new EntitySample(1, EntityKind.TNT, FEET, new Vec3(0.1, 0.2, 0.3), 79, 4, true));
    assertEquals(List.of(new Frame(0, expected, expected, List.of())), frames);
  }

  @Test
  @SuppressWarnings("unchecked")
  void spawnsTntAsAskedAndRemovesItOnItsOwnThread() {
    List<Object> set = new ArrayList<>();
    EntityScheduler scheduler = (plugin, task, retired, delay) -> server.regionTasks.add(task);
    TNTPrimed tnt =
        tnt()
            .doing("setFuseTicks", value -> set.add(value[0]))
            .doing("setYield", value -> set.add(value[0]))
            .doing("setVelocity", value -> set.add(Vectors.of((Vector) value[0])))
            .doing("remove", none -> set.add(server.owned("removed")))
            .giving("getScheduler", scheduler)
            .build();
    server.spawner =
        arguments -> {
          ((Consumer<Entity>) arguments[2]).accept(tnt);
          host.entityAdded(server.world, tnt);
          return tnt;
        };
    Spawn spawn = new Spawn(EntityKind.TNT, FEET, new Vec3(1, 2, 3), 40, 5);
    server.inRegion(() -> assertEquals(OptionalLong.of(1), world.entities().spawn(spawn)));
    world.entities().remove(1);
    server.inRegion(server.regionTasks.remove());
    assertEquals(List.of(40, 5f, new Vec3(1, 2, 3), "removed"), set);
  }

  @Test
  void spawnThatIsCancelledOrMisplacedGivesNoId() {
    List<String> removed = new ArrayList<>();
    server.spawner = arguments -> tnt().doing("remove", none -> removed.add("tnt")).build();
    Spawn here = new Spawn(EntityKind.TNT, FEET, null, 80);
    Spawn unloaded = new Spawn(EntityKind.TNT, new Vec3(500, 70, 0), null, 80);
    assertTrue(world.entities().spawn(here).isEmpty());
    server.inRegion(() -> assertTrue(world.entities().spawn(here).isEmpty()));
    assertEquals(List.of("tnt"), removed);
    server.spawner = null;
    server.inRegion(() -> assertTrue(world.entities().spawn(unloaded).isEmpty()));
  }

  @Test
  void aFallingBlockIsReadAsWhatItIs() {
    List<Frame> frames = new ArrayList<>();
    world.entities().watch(FEET, 16, frames::add);
    FallingBlock anvil =
        placed(FallingBlock.class)
            .giving("getVelocity", new Vector(0, 0, 0))
            .giving("isOnGround", false)
            .giving("getBlockData", server.block("minecraft:anvil[facing=east]"))
            .build();
    server.inRegion(() -> host.entityAdded(server.world, anvil));
    server.inRegion(host::endTick);
    assertEquals("minecraft:anvil[facing=east]", frames.getFirst().entities().getFirst().block());
  }

  @ParameterizedTest
  @CsvSource({
    "OAK_BOAT, oak_boat",
    "BAMBOO_CHEST_RAFT, bamboo_chest_raft",
    "SHULKER, shulker",
    "SHULKER_BULLET,",
    "MINECART,",
    "TNT,"
  })
  void onlyWhatTntCollidesWithIsSolid(EntityType type, String name) {
    server.worldAnswers.giving(
        "getNearbyEntities", List.of(Fake.of(Entity.class).giving("getType", type).build()));
    assertEquals(Optional.ofNullable(name), world.entities().solidEntityNear(FEET, 2));
  }

  @Test
  void delaysAreAtLeastOneAndADisabledPluginSchedulesNothing() {
    host.scheduler().global(0, () -> {});
    host.scheduler().atChunk(world, HOME, 5, () -> {});
    server.enabled = false;
    host.scheduler().global(9, () -> {});
    assertEquals(List.of(1L, 5L), server.delays);
  }

  private Column copy(ChunkPos chunk) {
    CompletableFuture<Column> copy = world.terrain().copy(chunk);
    while (!copy.isDone()) {
      server.everyTick.forEach(Runnable::run);
      Optional.ofNullable(server.regionTasks.poll()).ifPresent(server::inRegion);
    }
    return copy.join();
  }

  private Fake<TNTPrimed> tnt() {
    return placed(TNTPrimed.class)
        .giving("getVelocity", new Vector(0.1, 0.2, 0.3))
        .giving("getFuseTicks", 79)
        .giving("getYield", 4f)
        .giving("setPersistent", null)
        .giving("isOnGround", true);
  }

  private <T> Fake<T> placed(Class<T> type) {
    return Fake.of(type)
        .answering("getX", none -> server.owned(FEET.x()))
        .giving("getY", FEET.y())
        .giving("getZ", FEET.z());
  }
}
