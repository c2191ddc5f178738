package dev.tntaim.sandbox;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Placement;
import dev.tntaim.engine.Engine;
import dev.tntaim.host.Spawn;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.world.Cell;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.block.Block;

/** Builds a bundled cannon, and fires one that has no wiring. */
final class SandboxCannons {
  private final Sandbox sandbox;
  private final Map<String, Cannon> lastBuiltIn = new HashMap<>();

  SandboxCannons(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  static Cannon bundled(Engine engine, String name) {
    return engine
        .bundled(name)
        .orElseThrow(
            () ->
                new Refusal(
                    "The bundled cannons are " + String.join(", ", engine.bundledNames()) + "."));
  }

  void build(SandboxWorld world, String name, Placement placement) {
    Engine engine = sandbox.physics().engine();
    Cannon cannon = engine.place(bundled(engine, name), placement).join();
    JsonArray fills =
        JsonParser.parseString(cannon.scene()).getAsJsonObject().getAsJsonArray("blocks");
    for (JsonElement element : Objects.requireNonNullElse(fills, new JsonArray())) {
      JsonObject fill = element.getAsJsonObject();
      Block block = SandboxBlocks.parse(fill.get("block").getAsString());
      world.fill(corner(fill, "from"), corner(fill, "to"), block);
      if (fill.has("items")) {
        JsonObject stack = fill.getAsJsonArray("items").get(0).getAsJsonObject();
        var slot =
            new BlockReading.Slot(
                stack.get("item").getAsString(),
                stack.has("count") ? stack.get("count").getAsInt() : 1);
        world.fill(corner(fill, "from"), corner(fill, "to"), block, slot);
      }
    }
    lastBuiltIn.put(world.key(), cannon);
  }

  /** Fires the cannon built last, with random kicks. Done when all its entities have appeared. */
  CompletableFuture<Void> shoot(SandboxWorld world, Map<String, String> setting) {
    Cannon cannon = lastBuiltIn.get(world.key());
    if (cannon == null) {
      throw new Refusal("Build a cannon first, as in: cannon shaft 4 64 0 east");
    }
    SandboxPhysics physics = sandbox.physics();
    int lastTick = 0;
    for (PlannedSpawn plan :
        physics.operations().fire(cannon, setting, physics.nextSeed()).join()) {
      sandbox.scheduler().global(plan.tick() + 1, () -> world.entities().spawn(Spawn.of(plan)));
      lastTick = Math.max(lastTick, plan.tick());
    }
    CompletableFuture<Void> spawned = new CompletableFuture<>();
    sandbox.scheduler().global(lastTick + 1, () -> spawned.complete(null));
    return spawned;
  }

  private static Cell corner(JsonObject fill, String key) {
    JsonArray cell = fill.getAsJsonArray(fill.has("at") ? "at" : key);
    return new Cell(cell.get(0).getAsInt(), cell.get(1).getAsInt(), cell.get(2).getAsInt());
  }
}
