package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.Build;
import dev.tntaim.operation.Operations;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Cell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code scan}: a cannon from its blocks, found by following the wiring of its button. */
public final class ScanCommand {
  /** A little more than a player in creative mode can press. */
  private static final int REACH = 6;

  private ScanCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var name = Arguments.cannonName(names.cannons(CannonLookup.Source.OWN));
    commands.add(
        commands.named("scan", Permission.SCAN).argument(name),
        context -> {
          if (!(context.sender() instanceof Viewer player)) {
            throw new Refusal("players_only");
          }
          Pose pose = player.pose();
          Optional<Cell> input = pose.world().terrain().inputLookedAt(pose, REACH);
          commands
              .sessions()
              .start(player, RequestSlot.MAIN, "scan", call -> run(call, context.get(name), input));
        });
  }

  private static void run(Call call, CannonName name, Optional<Cell> seen) throws IOException {
    HostWorld world = call.world();
    Cell input =
        seen.orElseThrow(() -> new Refusal(Message.of("scan.no_input").with("max", REACH)));
    CannonLookup lookup = new CannonLookup(call);
    lookup.checkRoom(name, CannonLookup.Source.OWN);
    Optional<CannonLookup.Kept> earlier = lookup.read(name, CannonLookup.Source.OWN);
    if (earlier.isPresent() && !earlier.get().cannon().machine()) {
      throw new Refusal(Message.of("cannon.exists").with("name", name));
    }

    // The walk takes many ticks, so it only says what to copy.
    int most = call.config().limits().scanBlocks();
    Operations operations = call.operations();
    Build.Extent extent =
        call.compute(operations.findBuild(call.terrain(world), input, most, call.options()));
    List<Cell> cells = Stream.concat(Stream.of(input), extent.storing().stream()).toList();
    Build.Copy copy = call.awaitServer(world.terrain().copyInOneTick(extent.chunks(), cells));
    Scanned scanned =
        call.compute(operations.scan(world.info(), copy, input, most, call.options()));

    lookup.save(name, CannonLookup.Source.OWN, scanned.cannon());
    call.session().choose(ChosenCannon.of(name, scanned.cannon(), world, false));
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of(earlier.isEmpty() ? "scan.done" : "scan.replaced").with("name", name));
    scanned.findings().forEach(finding -> lines.add(Message.just(finding)));
    lines.addAll(Phrases.cautions(false, scanned.warnings()));
    lines.addAll(Phrases.gameRules(world));
    List<Link> edits =
        Stream.of("add", "remove", "rename")
            .map(edit -> Link.typing(Message.of("scan." + edit), "edit " + name + " " + edit + " "))
            .toList();
    lines.add(Message.of("scan.correct").with("links", Message.spaces(edits)));
    call.say(lines);
    call.draw(drawing -> UseCommand.outline(drawing, scanned.cannon()));
  }
}
