package dev.tntaim.command.cannon;

import dev.tntaim.command.Arguments;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Sender;
import dev.tntaim.operation.Place;
import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where {@code use} is told to put a cannon: "here", or "X Y Z [FACING] [mirror] [WORLD]". */
sealed interface Stand {
  /** Before the player. */
  record Here() implements Stand {}

  /** Facing and world are null unless they were typed. */
  record At(Place place, @Nullable Facing facing, boolean mirror, @Nullable HostWorld world)
      implements Stand {
    Cell origin() {
      return place.point().cell();
    }
  }

  /**
   * The words after the place are taken off its end, since a world's name may look like part of a
   * place.
   */
  static Stand read(Services services, Sender sender, String text) {
    if (text.equalsIgnoreCase("here")) {
      return new Here();
    }
    List<String> words = new ArrayList<>(Arguments.words(text));
    Facing facing = null;
    boolean mirror = false;
    HostWorld world = null;
    for (; words.size() > 1; words.removeLast()) {
      String word = words.getLast();
      Optional<Facing> named =
          Stream.of(Facing.values()).filter(one -> one.name().equalsIgnoreCase(word)).findFirst();
      // A world may be called "1".
      boolean mayBeWorld =
          world == null && (words.size() > 3 || word.chars().anyMatch(Character::isLetter));
      if (named.isPresent()) {
        facing = facing == null ? named.get() : facing;
      } else if (word.equalsIgnoreCase("mirror")) {
        mirror = true;
      } else if (mayBeWorld && services.world(word).isPresent()) {
        world = services.world(word).orElseThrow();
      } else {
        break;
      }
    }
    Place place = Places.read(services, sender, String.join(" ", words));
    Places.withHeight(place);
    if (!place.rest().isEmpty()) {
      throw new Refusal(Message.of("use.bad_word").with("typed", words.getLast()));
    }
    return new At(place, facing, mirror, world);
  }

  static List<String> offers(List<String> before) {
    return switch (before.size()) {
      case 0 -> List.of("here", "~");
      case 1, 2 -> before.contains("here") ? List.of() : List.of("~");
      case 3 -> Stream.of(Facing.values()).map(Phrases::word).toList();
      case 4 -> List.of("mirror");
      default -> List.of();
    };
  }
}
