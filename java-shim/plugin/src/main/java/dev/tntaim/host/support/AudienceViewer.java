package dev.tntaim.host.support;

import dev.tntaim.host.Viewer;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;

/** Chat and the two bars, on servers that speak Adventure. */
public abstract class AudienceViewer implements Viewer {
  private final Audience player;
  private final BossBar bar =
      BossBar.bossBar(Component.empty(), 0, BossBar.Color.BLUE, BossBar.Overlay.PROGRESS);
  private boolean barShown;

  protected AudienceViewer(Audience player) {
    this.player = player;
  }

  /** Servers refuse a share outside 0 to 1. */
  public static float clamp(float share) {
    return Float.isNaN(share) ? 0 : Math.clamp(share, 0, 1);
  }

  @Override
  public void send(Component message) {
    player.sendMessage(message);
  }

  @Override
  public void actionBar(Component text) {
    player.sendActionBar(text);
  }

  @Override
  public synchronized void showProgress(Component title, float share) {
    bar.name(title).progress(clamp(share));
    if (!barShown) {
      barShown = true;
      player.showBossBar(bar);
    }
  }

  @Override
  public synchronized void hideProgress() {
    if (barShown) {
      barShown = false;
      player.hideBossBar(bar);
    }
  }
}
