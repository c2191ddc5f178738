package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.command.BlockReader;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which of a machine's blocks to set, marks them, and watches until they are right. */
public final class ControlGuide {
  private static final int POLL_TICKS = 10;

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
  public static Optional<ControlGuide> of(Call call, ChosenCannon chosen) {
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
    return Stream.concat(tasks().stream(), cautions().stream()).toList();
  }

  /** For an answer that has no room for the tasks. */
  Optional<Message> summary() {
    if (!seen && checklist.rebuilt() > 0 && call.may(Permission.BUILD) && call.pose() != null) {
      return Optional.of(
          Message.of("controls.unbuilt").with("build", Link.running("build.offer", "build")));
    }
    if (checklist.controls().isEmpty()) {
      return Optional.empty();
    }
    String key = !seen ? "controls.all" : wrong.isEmpty() ? "controls.already" : "controls.some";
    return Optional.of(
        Message.of(key)
            .with("count", wrong.size())
            .with("list", Link.running("controls.list", "aim more")));
  }

  public List<Message> tasks() {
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
    cellsByTask.forEach(
        (task, cells) -> lines.add(task.with("cells", Phrases.firstFew(cells, CELLS_NAMED))));
    if (!checklist.controls().isEmpty()) {
      lines.add(
          Message.of(
              !seen
                  ? "controls.unseen"
                  : wrong.isEmpty() ? "controls.already" : "controls.marked"));
    }
    return lines;
  }

  List<Message> cautions() {
    List<Message> lines = new ArrayList<>();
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
  public void watch() {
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
    List<BlockReading> blocks =
        BlockReader.read(call, world, all.stream().map(Checklist.Control::cell).toList());
    List<Checklist.Control> found = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (blocks.size() < all.size()
          || !blocks.get(i).name().equals(Phrases.word(all.get(i).kind()))) {
        return Optional.empty();
      }
      if (!all.get(i).isMetBy(blocks.get(i))) {
        found.add(all.get(i));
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
