package dev.tntaim.command.building;

import dev.tntaim.command.BlockReader;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Plan;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.preview.Previews;
import dev.tntaim.preview.ShownBlocks;
import dev.tntaim.session.Call;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows one layer at a time, and goes on to the next once it is right. */
final class LayerGuide {
  private static final int POLL_TICKS = 10;

  /** Half an hour without a change. */
  private static final int IDLE_POLLS = 3600;

  /** Each is a packet in every poll. */
  private static final int MOST_SHOWN = 160;

  /** A player could stand on a shown block, and the server would take them to be flying. */
  private static final double CLEARANCE = 1.3;

  private final Project project;
  private final Call call;
  private final Plan plan;
  private List<Plan.Mistake> mistakes;
  private List<BlockReading> lastSeen = List.of();
  private int layer;

  LayerGuide(Project project) {
    this.project = project;
    call = project.call();
    plan = project.plan();
    mistakes = project.mistakes();
  }

  /**
   * Blocks until all is right, a newer guide starts, or nothing has changed for long.
   *
   * @param first the layer to start with; empty for the lowest that is not right
   * @return whether all is right
   */
  boolean run(ShownBlocks shown, Optional<Integer> first) {
    if (mistakes.isEmpty()) {
      return true;
    }
    Viewer player = call.player();
    turnTo(first.orElseGet(this::lowestUnfinished));
    try (ShownBlocks.Showing showing = shown.to(player, project.world())) {
      for (int idle = 0; idle < IDLE_POLLS; idle++) {
        List<Plan.Mistake> left = inLayer();
        call.draw(Previews.Layer.BUILD, drawing -> mark(drawing, left));
        boolean near =
            call.await(
                call.services()
                    .poses()
                    .at(player, POLL_TICKS, () -> show(showing, player.pose(), left)));
        if (near && hasChanged()) {
          idle = 0;
          if (review(left)) {
            return true;
          }
        }
      }
      call.say(Message.of("build.idle").with("again", Link.running("build.again", "build")));
      return false;
    } finally {
      call.services().previews().hide(player.id(), Previews.Layer.BUILD);
    }
  }

  /** Compares the whole build again, and returns whether it is right. */
  private boolean review(List<Plan.Mistake> before) {
    mistakes = project.mistakes();
    List<Plan.Mistake> left = inLayer();
    if (mistakes.isEmpty()) {
      return true;
    }
    if (left.isEmpty() && !before.isEmpty()) {
      turnTo(lowestUnfinished());
      return false;
    }
    Set<Plan.Mistake> known = Set.copyOf(before);
    List<Plan.Mistake> fresh =
        left.stream().filter(one -> !isMissing(one) && !known.contains(one)).toList();
    if (!fresh.isEmpty()) {
      call.say(BuildPhrases.tasks(fresh));
    }
    long missing = left.stream().filter(LayerGuide::isMissing).count();
    call.actionBar(
        Message.of("build.left")
            .with("layer", layer)
            .with("layers", plan.layers())
            .with("missing", missing)
            .with("wrong", left.size() - missing));
    return false;
  }

  /** Reading one layer's cells costs far less than the copy of the chunks that a review takes. */
  private boolean hasChanged() {
    List<Cell> cells =
        Stream.concat(
                plan.blocks().stream()
                    .map(Plan.Block::cell)
                    .filter(cell -> plan.layerOf(cell) == layer),
                inLayer().stream().map(Plan.Mistake::cell))
            .distinct()
            .toList();
    List<BlockReading> before = lastSeen;
    lastSeen = BlockReader.read(call, project.world(), cells);
    return !lastSeen.equals(before);
  }

  private int lowestUnfinished() {
    return plan.layerOf(mistakes.getFirst().cell());
  }

  private List<Plan.Mistake> inLayer() {
    return mistakes.stream().filter(mistake -> plan.layerOf(mistake.cell()) == layer).toList();
  }

  private void turnTo(int wanted) {
    layer = Math.clamp(wanted, 1, plan.layers());
    List<Plan.Mistake> left = inLayer();
    Set<Cell> missing =
        left.stream()
            .filter(LayerGuide::isMissing)
            .map(Plan.Mistake::cell)
            .collect(Collectors.toSet());
    List<Link> links = new ArrayList<>();
    if (layer > 1) {
      links.add(Link.running("back", "build layer " + (layer - 1)));
    }
    if (layer < plan.layers()) {
      links.add(Link.running("next", "build layer " + (layer + 1)));
    }
    links.add(Link.running("build.check_link", "build check"));
    links.add(Link.running("stop", "build stop"));
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("build.layer")
            .with("layer", layer)
            .with("layers", plan.layers())
            .with("y", plan.bounds().from().y() + layer - 1)
            .with("links", Message.spaces(links)));
    if (!missing.isEmpty()) {
      lines.add(Message.of("build.to_place").with("items", BuildPhrases.items(plan, missing)));
    }
    lines.addAll(BuildPhrases.tasks(left.stream().filter(one -> !isMissing(one)).toList()));
    if (left.isEmpty()) {
      lines.add(Message.of("build.layer_right"));
    }
    call.say(lines);
  }

  /** On the player's thread. Returns whether they are near. */
  private boolean show(ShownBlocks.Showing showing, Pose pose, List<Plan.Mistake> left) {
    boolean near = project.isNear(pose);
    Vec3 feet = pose.feet();
    showing.show(
        left.stream()
            .filter(one -> near && isMissing(one) && !mayCarry(one.cell(), feet))
            .sorted(Comparator.comparingDouble(one -> one.cell().centre().distanceTo(feet)))
            .limit(MOST_SHOWN)
            .collect(Collectors.toMap(Plan.Mistake::cell, Plan.Mistake::wanted)));
    return near;
  }

  private static boolean mayCarry(Cell cell, Vec3 feet) {
    Vec3 offset = cell.centre().minus(feet);
    return Math.abs(offset.x()) < CLEARANCE
        && Math.abs(offset.z()) < CLEARANCE
        && Math.abs(offset.y()) < 2.5;
  }

  private static boolean isMissing(Plan.Mistake mistake) {
    return mistake.kind() == Plan.Fault.MISSING;
  }

  /** A shown block looks like a real one, so a dot over it tells them apart. */
  private static void mark(Drawing drawing, List<Plan.Mistake> left) {
    for (Plan.Mistake mistake : left) {
      Vec3 centre = mistake.cell().centre();
      switch (mistake.kind()) {
        case MISSING -> drawing.point(centre.plus(new Vec3(0, 0.7, 0)), DotStyle.CANNON);
        case WRONG, IN_THE_WAY -> drawing.cross(centre, DotStyle.MISS);
        case TURNED, NOT_SET -> drawing.cross(centre, DotStyle.TARGET);
      }
    }
  }
}
