package dev.tntaim.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.tree.LiteralCommandNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.ServerTickRateManager;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.gamerules.GameRule;
import net.minecraft.world.level.gamerules.GameRules;

/**
 * A server of one empty level that fires Fabric's events in Fabric's order. Its thread is the one
 * that made it. While paused it fires no tick event, but still runs what it is handed. Entities
 * hang where they are put.
 */
final class FabricLifecycle extends MinecraftServer {
  final List<Entity> entities = new ArrayList<>();
  final Queue<String> console = new ConcurrentLinkedQueue<>();
  volatile boolean tntExplodes = true;
  volatile Runnable onChunkLookup = () -> {};

  private final Thread thread = Thread.currentThread();
  private final Queue<Runnable> handed = new ConcurrentLinkedQueue<>();
  private final ServerLevel level = new EmptyLevel();
  private LiteralArgumentBuilder<CommandSourceStack> command;

  /** Commands are registered with the data packs, before the server exists. */
  void start() {
    List<String> names = new ArrayList<>();
    CommandDispatcher<CommandSourceStack> dispatcher =
        new CommandDispatcher<>() {
          @Override
          public LiteralCommandNode<CommandSourceStack> register(
              LiteralArgumentBuilder<CommandSourceStack> root) {
            command = root;
            names.add(root.getLiteral());
            return null;
          }
        };
    CommandRegistrationCallback.EVENT.listeners.forEach(
        one -> one.register(dispatcher, null, null));
    assertEquals(List.of("ta", "tntaim"), names);
    ServerLifecycleEvents.SERVER_STARTING.listeners.forEach(one -> one.onServerStarting(this));
    ServerLifecycleEvents.SERVER_STARTED.listeners.forEach(one -> one.onServerStarted(this));
  }

  /** The level is saved after this, and nothing that was handed over runs before. */
  void stop() {
    ServerLifecycleEvents.SERVER_STOPPING.listeners.forEach(one -> one.onServerStopping(this));
    entities.removeIf(Entity::isRemoved);
    ServerLevelEvents.UNLOAD.listeners.forEach(one -> one.onLevelUnload(this, level));
  }

  void pause() {
    emptyTicks = 20 * pauseWhenEmptySeconds();
  }

  void tick() {
    for (Runnable task = handed.poll(); task != null; task = handed.poll()) {
      task.run();
    }
    if (emptyTicks > 0) {
      return;
    }
    ServerTickEvents.START_SERVER_TICK.listeners.forEach(one -> one.onStartTick(this));
    for (Entity gone : entities.stream().filter(Entity::isRemoved).toList()) {
      entities.remove(gone);
      ServerEntityEvents.ENTITY_UNLOAD.listeners.forEach(one -> one.onUnload(gone, level));
    }
    ServerTickEvents.END_SERVER_TICK.listeners.forEach(one -> one.onEndTick(this));
  }

  void tickUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertFalse(Thread.interrupted(), console::toString);
      tick();
      LockSupport.parkNanos(2_000_000);
    }
  }

  /** Types a command on the console, and returns the first answer. */
  String ask(String arguments) {
    console.clear();
    command.next.command.run(
        new CommandContext<>() {
          @Override
          public CommandSourceStack getSource() {
            return new Console();
          }

          @Override
          public <V> V getArgument(String name, Class<V> type) {
            return type.cast(arguments);
          }
        });
    tickUntil(() -> !console.isEmpty());
    // The declared components print their styles and children in brackets.
    return console.remove().replaceAll("\\{[^}]*}|[\\[\\]]|(?<=]), ", "");
  }

  private <T> T owned(T value) {
    assertTrue(isSameThread(), "not on the server's thread");
    return value;
  }

  @Override
  protected int pauseWhenEmptySeconds() {
    return 60;
  }

  @Override
  public String getServerVersion() {
    return "26.2";
  }

  @Override
  public Iterable<ServerLevel> getAllLevels() {
    return owned(List.of(level));
  }

  @Override
  public ServerTickRateManager tickRateManager() {
    return new ServerTickRateManager() {
      @Override
      public boolean runsNormally() {
        return true;
      }
    };
  }

  @Override
  public boolean isSameThread() {
    return Thread.currentThread() == thread;
  }

  @Override
  public void execute(Runnable task) {
    handed.add(task);
  }

  private final class Console extends CommandSourceStack {
    @Override
    public ServerPlayer getPlayer() {
      return null;
    }

    @Override
    public String getTextName() {
      return "Server";
    }

    @Override
    public PermissionSet permissions() {
      return permission -> true;
    }

    @Override
    public void sendSystemMessage(Component message) {
      console.add(owned(message).toString());
    }
  }

  private final class EmptyLevel extends ServerLevel {
    @Override
    public ResourceKey<Level> dimension() {
      return new ResourceKey<>() {
        @Override
        public Identifier identifier() {
          return Identifier.withDefaultNamespace("overworld");
        }
      };
    }

    @Override
    public int getMinY() {
      return -64;
    }

    @Override
    public int getMaxY() {
      return 319;
    }

    @Override
    public boolean isPositionEntityTicking(BlockPos position) {
      return owned(true);
    }

    @Override
    public GameRules getGameRules() {
      return new GameRules() {
        @Override
        @SuppressWarnings("unchecked")
        public <T> T get(GameRule<T> rule) {
          return (T) (Boolean) tntExplodes;
        }
      };
    }

    /** The game gives other threads no chunk. */
    @Override
    public ServerChunkCache getChunkSource() {
      LevelChunk air =
          new LevelChunk() {
            @Override
            public LevelChunkSection[] getSections() {
              return new LevelChunkSection[0];
            }
          };
      return new ServerChunkCache() {
        @Override
        public LevelChunk getChunkNow(int x, int z) {
          onChunkLookup.run();
          return isSameThread() ? air : null;
        }
      };
    }

    @Override
    public boolean addFreshEntity(Entity entity) {
      entities.add(owned(entity));
      ServerEntityEvents.ENTITY_LOAD.listeners.forEach(one -> one.onLoad(entity, this));
      return true;
    }
  }
}
