package dev.tntaim.command.shot;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.CannonLookup;
import dev.tntaim.command.cannon.EditCommand;
import dev.tntaim.command.cannon.KnownNames;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.operation.Lesson;
import dev.tntaim.operation.Recording;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code learn}: a cannon from one real shot. */
public final class LearnCommand {
  private LearnCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var name = Arguments.cannonName(names.cannons(CannonLookup.Source.OWN));
    commands.request(
        commands.named("learn", Permission.LEARN).argument(name),
        RequestSlot.RECORDING,
        (call, arguments) -> run(call, arguments.get(name)));
  }

  private static void run(Call call, CannonName name) throws IOException {
    Vec3 feet = call.playerPose().feet();
    CannonLookup lookup = new CannonLookup(call);
    // Whatever would stop the save is found before the player spends a shot.
    lookup.checkRoom(name, CannonLookup.Source.OWN);
    String prompt = earlier(lookup, name) == null ? "learn.prompt" : "learn.again";

    Lesson lesson;
    List<Message> cutShort;
    try (ShotRecorder recorder = new ShotRecorder(call)) {
      Recording recording = recorder.record(Message.of(prompt).with("name", name));
      Cannon earlier = earlier(lookup, name);
      lesson = call.compute(call.operations().learn(recording, feet, earlier, call.options()));
      cutShort = recorder.cautions();
    }
    lookup.save(name, CannonLookup.Source.OWN, lesson.cannon());
    call.session().cancel(RequestSlot.MAIN);
    call.session()
        .choose(
            ChosenCannon.of(name, lesson.cannon(), call.world(), false).turnedTo(lesson.shot()));
    call.say(report(name, lesson, cutShort));
    call.draw(
        drawing ->
            drawing.cross(lesson.realEnd(), DotStyle.REAL).arcs(lesson.arcs(), DotStyle.FLIGHT));
  }

  private static @Nullable Cannon earlier(CannonLookup lookup, CannonName name) throws IOException {
    Cannon cannon =
        lookup.read(name, CannonLookup.Source.OWN).map(CannonLookup.Kept::cannon).orElse(null);
    if (cannon != null && cannon.learned() == null) {
      throw new Refusal(Message.of("cannon.exists").with("name", name));
    }
    return cannon;
  }

  private static List<Message> report(CannonName name, Lesson lesson, List<Message> cutShort) {
    Cannon cannon = lesson.cannon();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("learn.done")
            .with("name", name)
            .with(
                "error", Phrases.precise(Objects.requireNonNull(cannon.learned()).replayError())));
    lines.addAll(EditCommand.groups(cannon));
    lines.addAll(UseCommand.dials(cannon));
    if (lesson.ignored() > 0) {
      lines.add(Message.of("learn.ignored").with("count", lesson.ignored()));
    }
    lines.addAll(cutShort);
    lines.addAll(Phrases.cautions(false, lesson.notes()));
    List<Link> edits =
        Stream.of("rename", "range", "switches")
            .map(edit -> Link.typing(Message.of("edit." + edit), "edit " + name + " " + edit + " "))
            .toList();
    lines.add(Message.spaces(edits));
    return lines;
  }
}
