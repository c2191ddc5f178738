package dev.tntaim.sandbox;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.Operations;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.kyori.adventure.text.Component;

/** Types one command for a player who is not there, prints the chat, and draws the shot. */
final class Demo implements Viewer {
  private static final Vec3 FEET = new Vec3(0.5, 64, 0.5);
  private static final Vec3 TARGET = new Vec3(0.5, 64, -120.5);
  private static final int PATIENCE_SECONDS = 60;

  private final Sandbox sandbox;
  private final Console console = new Console();
  private final UUID id = UUID.randomUUID();
  private final CompletableFuture<Void> arcShown = new CompletableFuture<>();

  private Demo(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  static int run(Flags flags) throws IOException {
    Sandbox sandbox = new Sandbox(flags.data());
    // Opened first, so that a library that cannot load ends the demo with its reason.
    Engine engine = sandbox.physics().engine();
    sandbox.start(0);
    try {
      Demo demo = new Demo(sandbox);
      demo.aim();
      demo.draw(engine, flags.picture());
      return 0;
    } finally {
      sandbox.stopFromOutside();
    }
  }

  private void aim() {
    String command = "aim " + TARGET.x() + " " + TARGET.y() + " " + TARGET.z();
    System.out.printf(
        "A player stands at 0 64 0. %d blocks to the north is a wall, %d high. They aim behind"
            + " it:%n%n> /tntaim %s%n",
        -SandboxWorld.WALL_TO.z(),
        SandboxWorld.WALL_TO.y() - SandboxWorld.WALL_FROM.y() + 1,
        command);
    sandbox.admit(this);
    sandbox.submit(() -> sandbox.plugin().orElseThrow().execute(this, command));
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
        .execute(
            () ->
                arcShown.completeExceptionally(
                    new Refusal("No arc was shown. The lines above say why.")));
    arcShown.join();
  }

  private void draw(Engine engine, Path file) throws IOException {
    SandboxWorld world = sandbox.mainWorld();
    Operations operations = new Operations(engine);
    Cannon cannon =
        operations.placeBefore(SandboxCannons.bundled(engine, "shaft"), FEET, TARGET).join();
    TerrainSource terrain = TerrainSource.fresh(world.info(), world.terrain());
    String picture = operations.picture(terrain, cannon, Target.at(TARGET), Options.DEFAULT).join();
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    Files.writeString(file, picture);
    System.out.println("\nThe picture of this shot: " + file);
  }

  @Override
  public String name() {
    return "demo";
  }

  @Override
  public Locale locale() {
    return console.locale();
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    return byDefault;
  }

  @Override
  public void send(Component message) {
    console.send(message);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public Pose pose() {
    return new Pose(sandbox.mainWorld(), FEET, FEET.plus(new Vec3(0, 1.62, 0)), 180, 0);
  }

  @Override
  public Optional<Sight> lookedAt(double range) {
    return sandbox.mainWorld().terrain().lookedAt(pose(), range);
  }

  @Override
  public void show(List<Dot> dots) {
    arcShown.complete(null);
  }

  // A terminal has no blocks, no action bar and no boss bar.
  @Override
  public void showBlock(HostWorld world, Cell cell, String state) {}

  @Override
  public void actionBar(Component text) {}

  @Override
  public void showProgress(Component title, float share) {}

  @Override
  public void hideProgress() {}
}
