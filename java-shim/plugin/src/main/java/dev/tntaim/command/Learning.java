package dev.tntaim.command;

import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Lesson;
import dev.tntaim.engine.Recording;
import dev.tntaim.engine.Vec3;
import dev.tntaim.preview.Ink;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.session.Lane;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code learn}: a cannon from one real shot. */
final class Learning {
  private Learning() {}

  static void run(Call call, String typed) throws IOException {
    CannonName name = new CannonName(typed);
    Vec3 feet = call.playerPose().feet();
    Armoury armoury = new Armoury(call);
    // Whatever would stop the save is found before the player spends a shot.
    armoury.checkRoom(name, Armoury.Source.OWN);
    String prompt = earlier(armoury, name) == null ? "learn.prompt" : "learn.again";

    Lesson lesson;
    List<Message> cutShort;
    try (ShotRecorder recorder = new ShotRecorder(call)) {
      Recording recording = recorder.record(Message.of(prompt).with("name", name));
      Cannon earlier = earlier(armoury, name);
      lesson = call.compute(call.engine().learn(recording, feet, earlier, call.options()));
      cutShort = recorder.cautions();
    }
    armoury.save(name, Armoury.Source.OWN, lesson.cannon());
    call.session().cancel(Lane.MAIN);
    call.session()
        .choose(Chosen.of(name, lesson.cannon(), call.world(), false).turnedTo(lesson.shot()));
    call.say(report(name, lesson, cutShort));
    call.draw(sketch -> sketch.cross(lesson.realEnd(), Ink.REAL).arcs(lesson.arcs(), Ink.FLIGHT));
  }

  private static @Nullable Cannon earlier(Armoury armoury, CannonName name) throws IOException {
    Cannon cannon = armoury.read(name, Armoury.Source.OWN).map(Armoury.Kept::cannon).orElse(null);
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
    lines.addAll(Keeping.groups(cannon));
    lines.addAll(Choosing.dials(cannon));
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
