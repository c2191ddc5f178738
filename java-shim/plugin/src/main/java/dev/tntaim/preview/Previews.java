package dev.tntaim.preview;

import dev.tntaim.config.Config;
import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Viewer;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * Keeps pictures in the air. Dust fades by itself, so each picture is sent again every second until
 * it expires, within a budget for each player and one for the server.
 */
public final class Previews {
  /** A player can have one picture on each. */
  public enum Layer {
    SHOT,
    CONTROLS,
    BUILD,
    LIVE
  }

  private static final int REFRESH_TICKS = 20;

  /** The game shows no particle further off than this. */
  private static final double SIGHT = 512;

  private final Scheduler scheduler;

  /** Whoever was served longest ago comes first. */
  private final Map<UUID, Canvas> canvases = new LinkedHashMap<>();

  private long now;

  public Previews(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /**
   * Replaces the picture on a layer. It ends early if the player goes far from {@code seenFrom}.
   */
  public synchronized void show(
      Viewer viewer, Layer layer, Pose seenFrom, List<Dot> dots, int ticks) {
    Canvas canvas = canvases.computeIfAbsent(viewer.id(), id -> new Canvas(viewer));
    canvas.pictures.computeIfAbsent(layer, empty -> new Picture(seenFrom)).replace(seenFrom, dots);
    Objects.requireNonNull(canvas.pictures.get(layer)).lastTick = now + ticks;
  }

  public synchronized void hide(UUID player, Layer layer) {
    Canvas canvas = canvases.get(player);
    if (canvas != null) {
      canvas.pictures.remove(layer);
    }
  }

  public synchronized void hide(UUID player) {
    canvases.remove(player);
  }

  public synchronized void hideAll() {
    canvases.clear();
  }

  public synchronized void hideIn(HostWorld world) {
    for (Canvas canvas : canvases.values()) {
      canvas.pictures.values().removeIf(picture -> picture.seenFrom.world().equals(world));
    }
  }

  /** Hands this tick's dots to the players' own threads. */
  public synchronized void tick(Config.Previews budget) {
    now++;
    int left = budget.perTick();
    for (Canvas canvas : List.copyOf(canvases.values())) {
      if (left <= 0) {
        break;
      }
      left -= paint(canvas, Math.min(left, budget.perPlayerPerTick()));
      canvases.remove(canvas.viewer.id());
      if (!canvas.pictures.isEmpty()) {
        canvases.put(canvas.viewer.id(), canvas);
      }
    }
  }

  private int paint(Canvas canvas, int budget) {
    canvas.pictures.values().removeIf(picture -> now > picture.lastTick);
    int sent = 0;
    int waiting = canvas.pictures.size();
    for (Map.Entry<Layer, Picture> entry : canvas.pictures.entrySet()) {
      Picture picture = entry.getValue();
      List<Dot> dots = picture.next(now, Math.ceilDiv(budget - sent, waiting--));
      if (!dots.isEmpty()) {
        sent += dots.size();
        Layer layer = entry.getKey();
        Pose seenFrom = picture.seenFrom;
        scheduler.atPlayer(canvas.viewer, 1, () -> send(canvas.viewer, layer, seenFrom, dots));
      }
    }
    return sent;
  }

  private void send(Viewer viewer, Layer layer, Pose seenFrom, List<Dot> dots) {
    Pose pose = viewer.pose();
    if (pose.world().equals(seenFrom.world()) && pose.feet().distanceTo(seenFrom.feet()) < SIGHT) {
      viewer.show(dots);
    } else {
      hide(viewer.id(), layer);
    }
  }

  private static final class Canvas {
    final Viewer viewer;
    final Map<Layer, Picture> pictures = new EnumMap<>(Layer.class);

    Canvas(Viewer viewer) {
      this.viewer = viewer;
    }
  }

  private static final class Picture {
    Pose seenFrom;
    long lastTick;
    private List<Dot> dots = List.of();
    private int cursor;
    private int unsent;
    private long nextPass;

    Picture(Pose seenFrom) {
      this.seenFrom = seenFrom;
    }

    /** The cursor stays, or a picture that changes quickly would never get to its last dots. */
    void replace(Pose from, List<Dot> newDots) {
      seenFrom = from;
      if (!newDots.equals(dots)) {
        cursor = unsent > 0 && cursor < newDots.size() ? cursor : 0;
        dots = newDots;
        unsent = 0;
        nextPass = 0;
      }
    }

    List<Dot> next(long now, int most) {
      if (unsent == 0 && now >= nextPass) {
        unsent = dots.size();
        nextPass = now + REFRESH_TICKS;
      }
      int count = Math.min(most, Math.min(unsent, dots.size() - cursor));
      List<Dot> slice = dots.subList(cursor, cursor + count);
      unsent -= count;
      cursor = cursor + count < dots.size() ? cursor + count : 0;
      return slice;
    }
  }
}
