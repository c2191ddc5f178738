package dev.tntaim.paper;

import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.support.AudienceViewer;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.World;
import org.bukkit.entity.Player;

final class PaperViewer extends AudienceViewer {
  private final PaperHost host;
  private final Player player;

  PaperViewer(PaperHost host, Player player) {
    super(player);
    this.host = host;
    this.player = player;
  }

  Player handle() {
    return player;
  }

  @Override
  public String name() {
    return player.getName();
  }

  @Override
  public Locale locale() {
    return player.locale();
  }

  /** The server has the defaults from plugin.yml. */
  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    return player.hasPermission(node);
  }

  @Override
  public UUID id() {
    return player.getUniqueId();
  }

  @Override
  public Pose pose() {
    Vec3 feet = Vectors.feetOf(player);
    Vec3 eyes = feet.plus(new Vec3(0, player.getEyeHeight(), 0));
    return new Pose(
        host.worldOf(player.getWorld()), feet, eyes, player.getYaw(), player.getPitch());
  }

  @Override
  public Optional<Sight> lookedAt(double range) {
    return host.worldOf(player.getWorld()).terrain().lookedAt(pose(), range);
  }

  @Override
  public void show(List<Dot> dots) {
    for (Dot dot : dots) {
      Vec3 at = dot.at();
      var dust = new Particle.DustOptions(Color.fromRGB(dot.rgb()), dot.size());
      player.spawnParticle(Particle.DUST, at.x(), at.y(), at.z(), 1, 0, 0, 0, 0, dust, true);
    }
  }

  @Override
  public void showBlock(HostWorld world, Cell cell, String state) {
    World own = player.getWorld();
    if (own.equals(((PaperWorld) world).handle())) {
      Location place = new Location(own, cell.x(), cell.y(), cell.z());
      host.blockOf(state).ifPresent(block -> player.sendBlockChange(place, block));
    }
  }
}
