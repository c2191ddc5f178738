package dev.tntaim.sandbox;

import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.support.AudienceViewer;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/** A connected player. They start as an operator. */
final class SandboxViewer extends AudienceViewer {
  private final Sandbox sandbox;
  private final Player player;
  private final Map<String, Boolean> rules = new ConcurrentHashMap<>();
  private volatile boolean operator = true;

  SandboxViewer(Sandbox sandbox, Player player) {
    super(player);
    this.sandbox = sandbox;
    this.player = player;
  }

  void setOperator(boolean on) {
    operator = on;
  }

  void setRule(String node, boolean granted) {
    rules.put(node, granted);
  }

  void removeRule(String node) {
    rules.remove(node);
  }

  SandboxWorld world() {
    return sandbox
        .findWorld(world -> world.instance().equals(player.getInstance()))
        .orElse(sandbox.mainWorld());
  }

  CompletableFuture<Void> moveTo(SandboxWorld world, Pos place) {
    return world.instance().equals(player.getInstance())
        ? player.teleport(place)
        : player.setInstance(world.instance(), place);
  }

  @Override
  public String name() {
    return player.getUsername();
  }

  @Override
  public Locale locale() {
    return player.getSettings().locale();
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    return rules.getOrDefault(node, byDefault || operator);
  }

  @Override
  public UUID id() {
    return player.getUuid();
  }

  @Override
  public Pose pose() {
    Pos at = player.getPosition();
    Vec3 feet = new Vec3(at.x(), at.y(), at.z());
    Vec3 eyes = feet.plus(new Vec3(0, player.getEyeHeight(), 0));
    return new Pose(world(), feet, eyes, at.yaw(), at.pitch());
  }

  @Override
  public Optional<Sight> lookedAt(double range) {
    return world().terrain().lookedAt(pose(), range);
  }

  @Override
  public void show(List<Dot> dots) {
    dots.forEach(dot -> player.sendPacket(Particles.dot(dot)));
  }

  @Override
  public void showBlock(HostWorld world, Cell cell, String state) {
    if (world.equals(world())) {
      BlockVec place = new BlockVec(cell.x(), cell.y(), cell.z());
      player.sendPacket(new BlockChangePacket(place, SandboxBlocks.parse(state)));
    }
  }
}
