package dev.tntaim.command.shot;

import dev.tntaim.cannon.Target;
import dev.tntaim.command.Phrases;
import dev.tntaim.operation.AdviceCheck;
import dev.tntaim.operation.Recording;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Message;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** How a real shot differed from what the latest {@code aim} advised, and how far it missed. */
final class AdviceReport {
  private AdviceReport() {}

  /** Nothing, unless the chosen cannon has been aimed in this world. */
  static List<Message> lines(Call call, Recording recording) {
    ChosenCannon chosen = call.session().chosen();
    ChosenCannon.Aimed aimed = chosen == null ? null : chosen.aimed();
    if (chosen == null
        || aimed == null
        || chosen.advised().isEmpty()
        || !chosen.world().equals(call.world())) {
      return List.of();
    }
    Map<String, String> advised = chosen.advised().orElseThrow();
    Target target = aimed.target();
    Vec3 feet = call.playerPose().feet();
    AdviceCheck check =
        call.compute(
            call.operations()
                .checkAdvice(recording, feet, chosen.cannon(), advised, target, call.options()));

    List<Message> lines = new ArrayList<>();
    for (AdviceCheck.Difference<Integer> count : check.counts()) {
      lines.add(line("advice.count", count, number -> Phrases.count(count.entity(), number)));
    }
    check.ticks().forEach(tick -> lines.add(line("advice.delay", tick, number -> number)));
    check.places().forEach(place -> lines.add(line("advice.place", place, Phrases::place)));
    lines.addFirst(
        Message.of(lines.isEmpty() ? "advice.followed" : "advice.differs")
            .with("target", Phrases.place(target)));
    AdviceCheck.Miss miss = check.miss();
    lines.add(
        miss == null
            ? Message.of("advice.no_payload")
            : Message.of(miss.ended() ? "advice.miss" : "advice.in_flight")
                .with("place", Phrases.place(miss.position()))
                .with("miss", Phrases.tenths(miss.distance()))
                .with("parts", Phrases.miss(miss.gunner(), target.anyHeight())));
    return lines;
  }

  private static <V> Message line(
      String key, AdviceCheck.Difference<V> difference, Function<V, Object> shown) {
    return Message.of(key)
        .with("group", difference.group())
        .with("real", shown.apply(difference.real()))
        .with("advised", shown.apply(difference.advised()));
  }
}
