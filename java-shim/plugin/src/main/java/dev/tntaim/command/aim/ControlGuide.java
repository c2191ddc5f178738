package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.command.Phrases;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Checklist;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.preview.Previews;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which of a machine's blocks to set, marks them, and watches until they are right. */
final class ControlGuide {
  private static final int POLL_TICKS = 10;

  /** Keeps one tick's reading far below a millisecond. */
  private static final int READ_AT_ONCE = 128;

  /** Five minutes without a change. */
  private static final int IDLE_POLLS = 600;

  private static final int CELLS_NAMED = 24;

  private final Call call;
  private final HostWorld world;
  private final Checklist checklist;

  /** Without a look at the blocks, all of them. */
  private List<Checklist.Control> wrong;

  private final boolean seen;

  private ControlGuide(Call call, HostWorld world, Checklist checklist) {
    this.call = call;
    this.world = world;
    this.checklist = checklist;
    Optional<List<Checklist.Control>> now = isNear(call.pose()) ? look() : Optional.empty();
    seen = now.isPresent();
    wrong = now.orElse(checklist.controls());
  }

  /** For the chosen setting. Nothing unless the cannon is a machine with something to set. */
  static Optional<ControlGuide> of(Call call, ChosenCannon chosen) {
    if (!chosen.cannon().machine()) {
      return Optional.empty();
    }
    Checklist checklist =
        call.compute(
            call.operations()
                .checklist(
                    call.terrain(chosen.world()),
                    chosen.cannon(),
                    chosen.setting(),
                    call.options()));
    return Optional.of(new ControlGuide(call, chosen.world(), checklist));
  }

  List<Message> lines() {
    List<Message> lines = new ArrayList<>();
    Map<Message, List<String>> cellsByTask = new LinkedHashMap<>();
    wrong.stream()
        .sorted(
            Comparator.comparing(Checklist.Control::kind)
                .thenComparingInt(Checklist.Control::value))
        .forEach(
            one ->
                cellsByTask
                    .computeIfAbsent(task(one), task -> new ArrayList<>())
                    .add(Phrases.place(one.cell())));
    cellsByTask.forEach((task, cells) -> lines.add(task.with("cells", firstFew(cells))));
    if (!checklist.controls().isEmpty()) {
      lines.add(
          Message.of(
              !seen
                  ? "controls.unseen"
                  : wrong.isEmpty() ? "controls.already" : "controls.marked"));
    }
    Cell first = checklist.firstRebuilt();
    if (first != null) {
      // Which block differs would tell anybody what stands behind a wall.
      Message rebuilt =
          call.may(Permission.SCAN)
              ? Message.of("controls.rebuilt_at")
                  .with("count", checklist.rebuilt())
                  .with("place", Phrases.place(first))
              : Message.of("controls.rebuilt");
      lines.add(Phrases.caution(rebuilt));
    }
    return lines;
  }

  /** Blocks until all is right, a newer request comes, or nothing has changed for long. */
  void watch() {
    if (!seen || wrong.isEmpty()) {
      return;
    }
    Viewer player = call.player();
    try {
      for (int idle = 0; idle < IDLE_POLLS; idle++) {
        call.draw(Previews.Layer.CONTROLS, this::mark);
        Pose pose = call.await(call.services().poses().at(player, POLL_TICKS, player::pose));
        List<Checklist.Control> now = isNear(pose) ? look().orElse(wrong) : wrong;
        if (now.isEmpty()) {
          call.say(Message.of("controls.right"));
          return;
        }
        if (!now.equals(wrong)) {
          idle = 0;
          wrong = now;
          call.actionBar(Message.of("controls.left").with("count", now.size()));
        }
      }
      call.say(
          Message.of("controls.stopped").with("again", Link.running("controls.again", "predict")));
    } finally {
      call.services().previews().hide(player.id(), Previews.Layer.CONTROLS);
    }
  }

  /** Blocks are read only for a player who stands by them. */
  private boolean isNear(@Nullable Pose pose) {
    int radius = call.config().limits().watchRadius();
    return pose != null
        && pose.world().equals(world)
        && checklist.controls().stream()
            .anyMatch(one -> one.cell().centre().distanceTo(pose.feet()) <= radius);
  }

  /** The controls that are wrong; nothing if one is not loaded, or is another kind of block. */
  private Optional<List<Checklist.Control>> look() {
    List<Checklist.Control> all = checklist.controls();
    List<Checklist.Control> found = new ArrayList<>();
    for (int from = 0; from < all.size(); from += READ_AT_ONCE) {
      if (from > 0) {
        call.await(call.services().poses().at(call.player(), 1, () -> true));
      }
      List<Checklist.Control> part = all.subList(from, Math.min(all.size(), from + READ_AT_ONCE));
      List<Cell> cells = part.stream().map(Checklist.Control::cell).toList();
      List<BlockReading> blocks =
          call.awaitServer(world.terrain().copyInOneTick(List.of(), cells)).readings();
      for (int i = 0; i < part.size(); i++) {
        if (blocks.size() < part.size()
            || !blocks.get(i).name().equals(Phrases.word(part.get(i).kind()))) {
          return Optional.empty();
        }
        if (!part.get(i).isMetBy(blocks.get(i))) {
          found.add(part.get(i));
        }
      }
    }
    return Optional.of(found);
  }

  private static Message task(Checklist.Control control) {
    boolean on = control.value() == 1;
    return switch (control.kind()) {
      case REPEATER -> Message.of("controls.notch").with("notch", control.value());
      case LEVER -> Message.of(on ? "controls.on" : "controls.off");
      case DISPENSER -> Message.of(on ? "controls.load" : "controls.empty");
    };
  }

  private static Message firstFew(List<String> cells) {
    List<Object> shown = new ArrayList<>(cells.subList(0, Math.min(cells.size(), CELLS_NAMED)));
    if (cells.size() > CELLS_NAMED) {
      shown.add(Message.of("and_more").with("count", cells.size() - CELLS_NAMED));
    }
    return Message.commas(shown);
  }

  /** Over a repeater, a dot for each notch. Dots inside a dispenser could not be seen. */
  private void mark(Drawing drawing) {
    for (Checklist.Control control : wrong) {
      Vec3 centre = control.cell().centre();
      if (control.kind() == Checklist.Kind.REPEATER) {
        for (int notch = 0; notch < control.value(); notch++) {
          drawing.point(centre.plus(new Vec3(0, 0.35 * notch, 0)), DotStyle.TARGET);
        }
      } else {
        drawing.cross(centre, control.value() == 1 ? DotStyle.CANNON : DotStyle.MISS);
      }
    }
  }
}
