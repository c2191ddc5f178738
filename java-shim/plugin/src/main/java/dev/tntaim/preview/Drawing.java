package dev.tntaim.preview;

import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Dots;
import dev.tntaim.host.Dot;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the dots of one preview, each sized to be seen from the player's eyes. */
public final class Drawing {
  private static final float NEAR_SIZE = 1.2f;
  private static final float LARGEST_DUST = 4;
  private static final float LARGEST_FLEETING = 2;
  private static final double BLOCKS_PER_SIZE = 60;
  private static final int RING_DOTS = 16;

  private final Vec3 eyes;
  private final float largest;
  private final List<Dot> marks = new ArrayList<>();
  private final List<Dot> lines = new ArrayList<>();

  private Drawing(Vec3 eyes, float largest) {
    this.eyes = eyes;
    this.largest = largest;
  }

  public static Drawing lasting(Vec3 eyes) {
    return new Drawing(eyes, LARGEST_DUST);
  }

  /** For a picture that keeps changing: large dust lingers for seconds, and would smear it. */
  public static Drawing fleeting(Vec3 eyes) {
    return new Drawing(eyes, LARGEST_FLEETING);
  }

  /** Each flight, with a cross where it ends. Past the loaded terrain it is grey and dashed. */
  public Drawing arcs(List<Arc> arcs, DotStyle style) {
    Set<Cell> marked = new HashSet<>();
    for (Arc arc : arcs) {
      for (int i = 0; i < arc.dots().size(); i++) {
        boolean checked = i < arc.checkedDots();
        if (checked || (i - arc.checkedDots()) % 4 < 2) {
          lines.add(dot(arc.dots().get(i), checked ? style : DotStyle.UNCHECKED));
        }
      }
      if (marked.add(arc.end().position().cell())) {
        cross(arc.end().position(), arc.uncheckedFrom() == null ? style : DotStyle.UNCHECKED);
      }
    }
    return this;
  }

  public Drawing points(Dots points, DotStyle style) {
    for (int i = 0; i < points.size(); i++) {
      lines.add(dot(points.get(i), style));
    }
    return this;
  }

  public Drawing point(Vec3 at, DotStyle style) {
    lines.add(dot(at, style));
    return this;
  }

  public Drawing cross(Vec3 at, DotStyle style) {
    double arm = 0.6 * sizeAt(at) / NEAR_SIZE;
    marks.add(dot(at, style));
    for (Vec3 axis : List.of(new Vec3(arm, 0, 0), new Vec3(0, arm, 0), new Vec3(0, 0, arm))) {
      marks.add(dot(at.plus(axis), style));
      marks.add(dot(at.minus(axis), style));
    }
    return this;
  }

  /** A level circle, lifted a little so that the ground does not hide it. */
  public Drawing ring(Vec3 centre, double radius, DotStyle style) {
    if (Double.isFinite(radius)) {
      for (int i = 0; i < RING_DOTS; i++) {
        double turn = 2 * Math.PI * i / RING_DOTS;
        Vec3 offset = new Vec3(radius * Math.cos(turn), 0.25, radius * Math.sin(turn));
        marks.add(dot(centre.plus(offset), style));
      }
    }
    return this;
  }

  /** A ring as wide as a hit may be, and a post: from far off, a level ring is only a dash. */
  public Drawing target(Vec3 at, double tolerance) {
    for (int i = 1; i <= 4; i++) {
      marks.add(dot(at.plus(new Vec3(0, i * sizeAt(at) / NEAR_SIZE, 0)), DotStyle.TARGET));
    }
    return ring(at, tolerance, DotStyle.TARGET);
  }

  /** At most so many. Marks get up to half; the lines are thinned evenly to fit the rest. */
  public List<Dot> dots(int most) {
    List<Dot> dots = new ArrayList<>(marks.subList(0, Math.min(marks.size(), most / 2)));
    int stride = Math.max(1, Math.ceilDiv(lines.size(), most - dots.size()));
    for (int i = 0; i < lines.size(); i += stride) {
      dots.add(lines.get(i));
    }
    return List.copyOf(dots);
  }

  private Dot dot(Vec3 at, DotStyle style) {
    return new Dot(at, style.rgb(), sizeAt(at));
  }

  private float sizeAt(Vec3 at) {
    return (float) Math.min(largest, NEAR_SIZE + at.distanceTo(eyes) / BLOCKS_PER_SIZE);
  }
}
