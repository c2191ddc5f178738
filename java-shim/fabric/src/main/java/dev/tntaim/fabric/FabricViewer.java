package dev.tntaim.fabric;

import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.Viewer;
import dev.tntaim.host.support.AudienceViewer;
import dev.tntaim.world.Cell;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minecraft.network.protocol.game.ClientboundBlockUpdatePacket;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.BossEvent;
import org.jspecify.annotations.Nullable;

final class FabricViewer implements Viewer {
  /** What other threads may read of a player, as of the start of this tick. */
  private record Seen(ServerPlayer player, String language, boolean operator) {
    static Seen of(ServerPlayer player) {
      return new Seen(
          player,
          player.clientInformation().language(),
          FabricPermissions.isOperator(player.permissions()));
    }
  }

  private final FabricHost host;
  private final UUID id;
  private final String name;
  private volatile Seen seen;
  private @Nullable ServerBossEvent bar;

  FabricViewer(FabricHost host, ServerPlayer player) {
    this.host = host;
    id = player.getUUID();
    name = player.getScoreboardName();
    seen = Seen.of(player);
  }

  void refresh(ServerPlayer player) {
    seen = Seen.of(player);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Locale locale() {
    return Locale.forLanguageTag(seen.language().replace('_', '-'));
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    Seen now = seen;
    return host.permissions().allows(now.player(), node, byDefault || now.operator());
  }

  @Override
  public void send(Component message) {
    host.onServerThread(() -> seen.player().sendSystemMessage(Chat.convert(message)));
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public Pose pose() {
    ServerPlayer player = seen.player();
    return new Pose(
        host.worldOf(player.level()),
        Vectors.of(player.position()),
        Vectors.of(player.getEyePosition()),
        player.getYRot(),
        player.getXRot());
  }

  @Override
  public Optional<Sight> lookedAt(double range) {
    return host.worldOf(seen.player().level()).terrain().lookedAt(pose(), range);
  }

  @Override
  public void show(List<Dot> dots) {
    ServerPlayer player = seen.player();
    dots.forEach(dot -> Particles.OF_GAME.send(player.level(), player, dot));
  }

  @Override
  public void showBlock(HostWorld world, Cell cell, String state) {
    ServerPlayer player = seen.player();
    if (((FabricWorld) world).is(player.level())) {
      FabricBlocks.parse(state)
          .map(block -> new ClientboundBlockUpdatePacket(FabricBlocks.positionOf(cell), block))
          .ifPresent(packet -> player.connection.send(packet));
    }
  }

  @Override
  public void actionBar(Component text) {
    host.onServerThread(() -> seen.player().sendOverlayMessage(Chat.convert(text)));
  }

  @Override
  public void showProgress(Component title, float share) {
    host.onServerThread(
        () -> {
          if (bar == null) {
            bar =
                new ServerBossEvent(
                    UUID.randomUUID(),
                    Chat.convert(title),
                    BossEvent.BossBarColor.BLUE,
                    BossEvent.BossBarOverlay.PROGRESS);
            bar.addPlayer(seen.player());
          }
          bar.setName(Chat.convert(title));
          bar.setProgress(AudienceViewer.clamp(share));
        });
  }

  @Override
  public void hideProgress() {
    host.onServerThread(
        () -> {
          if (bar != null) {
            bar.removeAllPlayers();
            bar = null;
          }
        });
  }
}
