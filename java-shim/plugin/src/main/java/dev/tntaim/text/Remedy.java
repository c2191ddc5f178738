package dev.tntaim.text;

import dev.tntaim.engine.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words the remedy that the engine found for a target out of reach, from its arguments. */
final class Remedy {
  private Remedy() {}

  static Optional<Message> of(Diagnostic reason) {
    Map<String, String> args = reason.args();
    return switch (args.getOrDefault("remedy", "")) {
      case "move" -> Optional.of(move(args));
      case "move_on_level" ->
          Optional.of(
              Message.of(args.containsKey("ground") ? "remedy.on_level" : "remedy.in_air")
                  .with("y", args.getOrDefault("ground", ""))
                  .with("move", move(args)));
      case "tolerance" ->
          Optional.of(
              Message.of("remedy.tolerance").with("blocks", args.getOrDefault("tolerance", "")));
      default -> Optional.empty();
    };
  }

  private static Message move(Map<String, String> args) {
    List<Message> steps = new ArrayList<>();
    step(args.get("east"), "remedy.east", "remedy.west").ifPresent(steps::add);
    step(args.get("south"), "remedy.south", "remedy.north").ifPresent(steps::add);
    step(args.get("up"), "remedy.up", "remedy.down").ifPresent(steps::add);
    boolean turns = "true".equals(args.get("turn"));
    return Message.of("remedy.move")
        .with("steps", steps.isEmpty() ? Message.of("remedy.stay") : Message.commas(steps))
        .with("facing", turns ? new Term(args.getOrDefault("facing", "")) : "");
  }

  private static Optional<Message> step(@Nullable String signed, String forth, String back) {
    return Optional.ofNullable(signed)
        .map(Integer::parseInt)
        .filter(blocks -> blocks != 0)
        .map(blocks -> Message.of(blocks > 0 ? forth : back).with("blocks", Math.abs(blocks)));
  }
}
