package dev.tntaim.command;

import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.Operations;
import dev.tntaim.operation.Place;
import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Optional;
import org.incendo.cloud.component.TypedCommandComponent;

/** Arguments that are places. The engine reads them, as it does for the command line. */
public final class Places {
  private Places() {}

  /** An optional argument: "X Y Z". */
  public static TypedCommandComponent<Sender, Optional<Vec3>> point(Services services) {
    return Arguments.optionalPhrase(
        "point",
        (sender, text) -> withHeight(alone(services, sender, text)),
        (context, before) -> before.size() < 3 ? List.of("~") : List.of());
  }

  public static Place read(Services services, Sender sender, String text) {
    Vec3 feet = sender instanceof Viewer player ? player.pose().feet() : null;
    try {
      return new Operations(services.engineFor(sender)).readPlace(text, feet);
    } catch (EngineException refused) {
      Diagnostic why = refused.diagnostic();
      throw switch (why.code()) {
        case "relative_coordinate" ->
            feet == null && !text.contains("^") ? new Refusal("place.relative") : bad(text);
        case "out_of_range" -> new Refusal(Message.of("place.outside").with("typed", text));
        case "bad_target", "not_a_number" -> bad(text);
        default -> refused;
      };
    }
  }

  /** Refuses words after the place. */
  public static Place alone(Services services, Sender sender, String text) {
    Place place = read(services, sender, text);
    if (!place.rest().isEmpty()) {
      throw bad(String.join(" ", place.rest()));
    }
    return place;
  }

  public static Vec3 withHeight(Place place) {
    if (place.anyHeight()) {
      throw new Refusal("place.needs_height");
    }
    return place.point();
  }

  private static Refusal bad(String typed) {
    return new Refusal(Message.of("place.bad").with("typed", typed));
  }
}
