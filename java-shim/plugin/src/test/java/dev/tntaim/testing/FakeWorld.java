package dev.tntaim.testing;

import dev.tntaim.host.Entities;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Log;
import dev.tntaim.host.Pose;
import dev.tntaim.host.ServerTerrain;
import dev.tntaim.host.Sight;
import dev.tntaim.host.Spawn;
import dev.tntaim.host.support.EntityTracker;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Build;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Plan;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.Section;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Stone up to y = 64. Its entities hang where they are put: it has no physics. */
public final class FakeWorld implements HostWorld, Entities {
  public static final int GROUND = 64;

  private static final BlockState STONE =
      new BlockState("stone", List.of(new Box(Vec3.ZERO, new Vec3(1, 1, 1))), 6);

  /** Has an identity of its own, as a server's entity does. */
  private static final class Hanging {
    final Spawn spawn;
    Vec3 position;

    Hanging(Spawn spawn) {
      this.spawn = spawn;
      position = spawn.position();
    }
  }

  /** The ground's top, a multiple of 16. */
  public volatile int ground = GROUND;

  public volatile boolean tntExplodes = true;
  public volatile boolean nether;
  public volatile List<String> notFollowed = List.of();

  /** Those that were put above the ground. All are whole cubes to the engine's eye. */
  public final Map<Cell, Plan.Block> blocks = new ConcurrentHashMap<>();

  public volatile Map<String, Object> machinery = Map.of();

  /** Chunks east of this one are not loaded. */
  public volatile int lastLoadedChunkX = Integer.MAX_VALUE;

  /** While set, copies are never delivered, and pile up in {@link #stalled}. */
  public volatile boolean stalling;

  public final List<CompletableFuture<Column>> stalled = new CopyOnWriteArrayList<>();

  /** Of the latest watch, for a test that plays frames of its own in place of ticking. */
  public volatile Consumer<Frame> lastListener = frame -> {};

  public final List<Spawn> spawned = new CopyOnWriteArrayList<>();

  /** Added to each entity's position in each tick, which no physics would predict. */
  public volatile Vec3 drift = Vec3.ZERO;

  public volatile Predicate<Vec3> boatAt = place -> false;

  private final String name;
  private final EntityTracker<Hanging> tracker;
  private final Set<Long> present = ConcurrentHashMap.newKeySet();

  public FakeWorld(String name, Log log) {
    this.name = name;
    tracker = new EntityTracker<>(FakeWorld::sample, log);
  }

  private static EntitySample sample(long id, Hanging entity) {
    Spawn spawn = entity.spawn;
    Vec3 velocity = Objects.requireNonNullElse(spawn.velocity(), Vec3.ZERO);
    return new EntitySample(
        id, spawn.kind(), entity.position, velocity, spawn.fuse(), spawn.power(), false);
  }

  void endTick() {
    present.forEach(
        id -> tracker.find(id).ifPresent(one -> one.position = one.position.plus(drift)));
    tracker.endTick();
  }

  public int entityCount() {
    return present.size();
  }

  @Override
  public String key() {
    return "fake:" + name;
  }

  @Override
  public WorldInfo info() {
    return new WorldInfo(
        name,
        "1.21.11",
        ServerKind.VANILLA,
        -64,
        320,
        new ServerSettings(null, null, null, false, false, nether),
        machinery);
  }

  @Override
  public ServerTerrain terrain() {
    return new ServerTerrain() {
      @Override
      public CompletableFuture<Column> copy(ChunkPos chunk) {
        return FakeWorld.this.copy(chunk);
      }

      @Override
      public CompletableFuture<Build.Copy> copyInOneTick(List<ChunkPos> chunks, List<Cell> cells) {
        List<BlockReading> readings = cells.stream().map(FakeWorld.this::read).toList();
        return copy(chunks).thenApply(columns -> new Build.Copy(columns, readings));
      }

      @Override
      public Optional<String> stateAt(Cell cell) {
        return Optional.of(read(cell).state());
      }

      @Override
      public void place(Plan.Block block) {
        blocks.put(block.cell(), block);
      }

      /** Only straight down. */
      @Override
      public Optional<Sight> lookedAt(Pose pose, double range) {
        Vec3 top = new Vec3(pose.feet().x(), ground, pose.feet().z());
        return Optional.of(new Sight(top.minus(new Vec3(0, 1, 0)).cell(), top));
      }

      @Override
      public Optional<Cell> inputLookedAt(Pose pose, double reach) {
        return Optional.empty();
      }
    };
  }

  public void put(Cell cell, String state) {
    blocks.put(cell, new Plan.Block(cell, state, "", List.of()));
  }

  private BlockReading read(Cell cell) {
    Plan.Block block = blocks.get(cell);
    return block == null
        ? new BlockReading(cell, cell.y() < ground ? "stone" : "air", null, null)
        : new BlockReading(cell, block.state(), block.contents(), null);
  }

  private Section sectionOnGround(ChunkPos chunk) {
    List<BlockState> palette = new ArrayList<>(List.of(BlockState.AIR));
    short[] cells = new short[Section.CELLS];
    blocks.forEach(
        (cell, block) -> {
          if (cell.chunk().equals(chunk) && !block.state().equals("air")) {
            cells[(cell.y() - ground) << 8 | (cell.z() & 15) << 4 | (cell.x() & 15)] =
                (short) palette.size();
            palette.add(new BlockState(block.state(), STONE.boxes(), STONE.resistance()));
          }
        });
    return new Section(palette, cells);
  }

  @Override
  public List<String> settingsNotFollowed() {
    return notFollowed;
  }

  private CompletableFuture<Column> copy(ChunkPos chunk) {
    if (stalling) {
      CompletableFuture<Column> never = new CompletableFuture<>();
      stalled.add(never);
      return never;
    }
    List<Section> sections =
        new ArrayList<>(Collections.nCopies(4 + ground / 16, Section.filledWith(STONE)));
    if (!blocks.isEmpty()) {
      sections.add(sectionOnGround(chunk));
    }
    return CompletableFuture.completedFuture(
        chunk.x() > lastLoadedChunkX
            ? Column.unloaded(chunk)
            : new Column(chunk, Column.Status.TICKING, -4, sections));
  }

  @Override
  public boolean tntExplodes() {
    return tntExplodes;
  }

  @Override
  public Entities entities() {
    return this;
  }

  @Override
  public Watch watch(Vec3 centre, double radius, Consumer<Frame> listener) {
    lastListener = listener;
    return tracker.watch(centre, radius, listener);
  }

  @Override
  public OptionalLong spawn(Spawn spawn) {
    Hanging entity = new Hanging(spawn);
    spawned.add(spawn);
    tracker.entered(entity);
    present.add(tracker.idOf(entity).orElseThrow());
    return tracker.idOf(entity);
  }

  @Override
  public void remove(long id) {
    present.remove(id);
    tracker.find(id).ifPresent(tracker::left);
  }

  @Override
  public Optional<String> solidEntityNear(Vec3 place, double reach) {
    return Optional.of("oak_boat").filter(boat -> boatAt.test(place));
  }
}
