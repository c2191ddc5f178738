package dev.tntaim.sandbox;

import dev.tntaim.cannon.Placement;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Spawn;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;

/**
 * The sandbox's own commands, for the console and for operators. Each ends with one line that
 * starts with "ok" or "error", so that a script can wait for it.
 */
final class Controls {
  static final List<String> PLUGIN_COMMANDS = List.of("tntaim", "ta");

  @FunctionalInterface
  private interface Action {
    /** Returns what to report, now or once it is done. */
    CompletableFuture<String> run(SandboxWorld world, Words words);
  }

  private record Control(String usage, Action action) {}

  private final Sandbox sandbox;
  private final SandboxCannons cannons;
  private final Map<String, Control> controls = new LinkedHashMap<>();

  Controls(Sandbox sandbox) {
    this.sandbox = sandbox;
    cannons = new SandboxCannons(sandbox);
    add("help", "", (world, words) -> done(words, help()));
    add("fill", "X Y Z X Y Z BLOCK", this::fill);
    add("load", "X Y Z ITEM COUNT", this::load);
    add("click", "X Y Z", this::click);
    add("tp", "PLAYER X Y Z [YAW PITCH [WORLD]]", this::teleport);
    add("op", "PLAYER", (world, words) -> setOperator(words, true));
    add("deop", "PLAYER", (world, words) -> setOperator(words, false));
    add("permit", "PLAYER NODE true|false|default", this::permit);
    add("prime", "X Y Z [FUSE [VX VY VZ]]", this::prime);
    add("cannon", "BUNDLED X Y Z FACING", this::build);
    add("shoot", "[DIAL=VALUE]...", this::shoot);
    add("settle", "", (world, words) -> done(words, "").thenCompose(none -> settle(world)));
    add("wait", "TICKS", this::await);
    add("tickrate", "PER_SECOND", this::tickRate);
    add("seed", "NUMBER", this::seed);
    add("breaking", "on|off", this::breaking);
    add("multiply", "gravity|drag|blast_power FACTOR", this::multiply);
    add("chunk", "X Z ticking|lazy|unloaded", this::chunk);
    add("world", "load|unload NAME", this::world);
    add("plugin", "start|stop", this::plugin);
    add("threads", "", (world, words) -> done(words, threads()));
    add("stop", "", this::stop);
  }

  Set<String> names() {
    return controls.keySet();
  }

  /** On the tick thread. */
  void run(Sender sender, String line) {
    Words words = Words.of(line.strip().replaceFirst("^/", ""));
    CompletableFuture<String> outcome;
    String name = words.hasMore() ? words.next("a command") : "help";
    if (PLUGIN_COMMANDS.contains(name) && sandbox.plugin().isPresent()) {
      sandbox.plugin().get().execute(sender, words.remainder());
      return;
    }
    try {
      outcome = find(sender, name).action().run(worldOf(sender), words);
    } catch (Refusal | EngineException | CompletionException failure) {
      outcome = CompletableFuture.failedFuture(failure);
    }
    var unused =
        outcome
            .thenApply(report -> ("ok " + name + " " + report).strip())
            .exceptionally(failure -> "error " + name + ": " + Refusal.explain(failure))
            .thenAccept(text -> sender.send(Component.text(text)));
  }

  private Control find(Sender sender, String name) {
    Control control = controls.get(name);
    if (control == null) {
      throw new Refusal("There is no such command. Type help.");
    }
    if (!sender.hasPermission("sandbox." + name, false)) {
      throw new Refusal("Only operators may do that.");
    }
    return control;
  }

  private SandboxWorld worldOf(Sender sender) {
    return sender instanceof SandboxViewer player ? player.world() : sandbox.mainWorld();
  }

  private void add(String name, String usage, Action action) {
    controls.put(name, new Control(usage, action));
  }

  private String help() {
    StringBuilder text = new StringBuilder("\n  tntaim ...");
    controls.forEach(
        (name, control) -> text.append(("\n  " + name + " " + control.usage()).stripTrailing()));
    return text.toString();
  }

  private CompletableFuture<String> fill(SandboxWorld world, Words words) {
    Cell from = words.cell();
    Cell to = words.cell();
    Block block = SandboxBlocks.parse(words.next("a block"));
    return perform(words, () -> world.fill(from, to, block));
  }

  private CompletableFuture<String> load(SandboxWorld world, Words words) {
    Cell cell = words.cell();
    var slot = new BlockReading.Slot(words.next("an item"), words.integer("a count", 0, 64));
    return perform(words, () -> world.blocks().store(cell, slot));
  }

  private CompletableFuture<String> click(SandboxWorld world, Words words) {
    Cell cell = words.cell();
    words.end();
    if (!world.terrain().isAtHand(cell.chunk()) || !world.redstone().use(cell)) {
      throw new Refusal("There is no button, lever or repeater there.");
    }
    return done(words, "");
  }

  private CompletableFuture<String> teleport(SandboxWorld unused, Words words) {
    SandboxViewer player = sandbox.player(words.next("a player"));
    Vec3 feet = words.point();
    boolean turns = words.hasMore();
    float yaw = turns ? (float) words.number("a yaw", -360, 360) : player.pose().yaw();
    float pitch = turns ? (float) words.number("a pitch", -90, 90) : player.pose().pitch();
    SandboxWorld world = words.hasMore() ? sandbox.world(words.next("a world")) : player.world();
    words.end();
    return player
        .moveTo(world, new Pos(feet.x(), feet.y(), feet.z(), yaw, pitch))
        .thenApply(none -> "");
  }

  private CompletableFuture<String> setOperator(Words words, boolean on) {
    SandboxViewer player = sandbox.player(words.next("a player"));
    return perform(words, () -> player.setOperator(on));
  }

  private CompletableFuture<String> permit(SandboxWorld world, Words words) {
    SandboxViewer player = sandbox.player(words.next("a player"));
    String node = words.next("a permission");
    String rule = words.oneOf("true", "false", "default");
    return rule.equals("default")
        ? perform(words, () -> player.removeRule(node))
        : perform(words, () -> player.setRule(node, rule.equals("true")));
  }

  private CompletableFuture<String> prime(SandboxWorld world, Words words) {
    Vec3 feet = words.point();
    int fuse = words.hasMore() ? words.integer("a fuse", 1, Short.MAX_VALUE) : 80;
    Vec3 velocity = words.hasMore() ? words.point() : null;
    words.end();
    OptionalLong id = world.entities().spawn(new Spawn(EntityKind.TNT, feet, velocity, fuse));
    return done(words, "" + id.orElseThrow(() -> new Refusal("That chunk is not loaded.")));
  }

  private CompletableFuture<String> build(SandboxWorld world, Words words) {
    String name = words.next("the name of a bundled cannon");
    Cell origin = words.cell();
    String facing = words.oneOf("north", "south", "east", "west").toUpperCase(Locale.ROOT);
    Placement placement = new Placement(origin, Facing.valueOf(facing), false);
    return perform(words, () -> cannons.build(world, name, placement));
  }

  private CompletableFuture<String> shoot(SandboxWorld world, Words words) {
    Map<String, String> setting = new LinkedHashMap<>();
    while (words.hasMore()) {
      String[] sides = words.next("a setting").split("=", 2);
      if (sides.length != 2) {
        throw new Refusal("Expected DIAL=VALUE, not \"" + sides[0] + "\".");
      }
      setting.put(sides[0], sides[1]);
    }
    return cannons.shoot(world, setting).thenCompose(none -> settle(world));
  }

  /** Done when no entity is left, and the redstone is at rest. */
  private CompletableFuture<String> settle(SandboxWorld world) {
    return after(1)
        .thenCompose(
            none ->
                world.entities().count() == 0 && !world.redstone().isBusy()
                    ? after(1)
                    : settle(world));
  }

  private CompletableFuture<String> await(SandboxWorld world, Words words) {
    int ticks = words.integer("ticks", 1, 100_000);
    words.end();
    return after(ticks);
  }

  private CompletableFuture<String> after(int ticks) {
    CompletableFuture<String> later = new CompletableFuture<>();
    sandbox.scheduler().global(ticks, () -> later.complete(""));
    return later;
  }

  private CompletableFuture<String> tickRate(SandboxWorld world, Words words) {
    int rate = words.integer("ticks a second", 0, 10_000);
    return perform(words, () -> sandbox.setTickRate(rate));
  }

  private CompletableFuture<String> seed(SandboxWorld world, Words words) {
    int seed = words.integer("a seed", 0, Integer.MAX_VALUE);
    return perform(words, () -> sandbox.physics().seed(seed));
  }

  private CompletableFuture<String> breaking(SandboxWorld world, Words words) {
    boolean on = words.oneOf("on", "off").equals("on");
    return perform(words, () -> sandbox.physics().setBlastsBreak(on));
  }

  private CompletableFuture<String> multiply(SandboxWorld world, Words words) {
    String constant = words.oneOf("gravity", "drag", "blast_power");
    double factor = words.number("a factor", 0, 10);
    return perform(words, () -> sandbox.physics().multiply(constant, factor));
  }

  private CompletableFuture<String> chunk(SandboxWorld world, Words words) {
    int edge = 1_875_000;
    ChunkPos chunk =
        new ChunkPos(
            words.integer("a chunk's x", -edge, edge), words.integer("a chunk's z", -edge, edge));
    String status = words.oneOf("ticking", "lazy", "unloaded").toUpperCase(Locale.ROOT);
    return perform(
        words,
        () -> {
          world.blocks().pretend(chunk, Column.Status.valueOf(status));
          world.entities().terrainChanged(chunk);
        });
  }

  private CompletableFuture<String> world(SandboxWorld unused, Words words) {
    boolean load = words.oneOf("load", "unload").equals("load");
    String name = words.next("a name");
    return load
        ? perform(words, () -> sandbox.loadWorld(name))
        : perform(words, () -> sandbox.unloadWorld(sandbox.world(name)));
  }

  private CompletableFuture<String> plugin(SandboxWorld world, Words words) {
    boolean start = words.oneOf("start", "stop").equals("start");
    return perform(words, start ? sandbox::restartPlugin : sandbox::stopPlugin);
  }

  private CompletableFuture<String> stop(SandboxWorld world, Words words) {
    return perform(words, () -> sandbox.submit(sandbox::stop));
  }

  /** The Java threads that are ours, by name. */
  private static String threads() {
    return String.join(
        " ",
        Thread.getAllStackTraces().keySet().stream()
            .map(Thread::getName)
            .filter(name -> name.startsWith("tntaim"))
            .sorted()
            .toList());
  }

  /** Acts only once the whole line is known to be good. */
  private static CompletableFuture<String> perform(Words words, Runnable action) {
    words.end();
    action.run();
    return CompletableFuture.completedFuture("");
  }

  private static CompletableFuture<String> done(Words words, String report) {
    words.end();
    return CompletableFuture.completedFuture(report);
  }
}
