package dev.tntaim.command;

import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Dial;
import dev.tntaim.engine.Facing;
import dev.tntaim.host.Sender;
import dev.tntaim.session.Chosen;
import dev.tntaim.session.Session;
import dev.tntaim.session.Sessions;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * What may be typed next. Completion must not wait for the disk, so file names come from the last
 * listing, which typing renews in the background.
 */
final class Completions {
  private record Listed(long nanoTime) {}

  /** The bundled cannon, whose dials are turned while no other is chosen. */
  private record Fallback(Cannon cannon) {}

  private static final long FRESH_FOR = TimeUnit.SECONDS.toNanos(2);

  private final Sessions sessions;

  Completions(Sessions sessions) {
    this.sessions = sessions;
  }

  void renew(Sender sender) {
    Session session = sessions.of(sender);
    long now = System.nanoTime();
    if (session.noted(Listed.class).filter(last -> now - last.nanoTime() < FRESH_FOR).isPresent()) {
      return;
    }
    session.note(new Listed(now));
    sessions.anywhere(
        sender,
        call -> {
          try {
            Armoury armoury = new Armoury(call);
            armoury.names();
            if (session.noted(Fallback.class).isEmpty()) {
              session.note(new Fallback(armoury.bundled(Armoury.FIRST_CANNON).cannon()));
            }
            Importing.files(call);
          } catch (IOException | Refusal | CompletionException ignored) {
            // The command itself will say what is wrong.
          }
        });
  }

  List<String> cannons(Sender sender, Armoury.Source... sources) {
    return sessions
        .of(sender)
        .noted(Armoury.Names.class)
        .map(names -> names.in(sources))
        .orElse(List.of());
  }

  List<String> importFiles(Sender sender, List<String> before) {
    if (!before.isEmpty()) {
      return List.of("tick_unit=game", "tick_unit=redstone");
    }
    return sessions
        .of(sender)
        .noted(Importing.FileNames.class)
        .map(Importing.FileNames::names)
        .orElse(List.of());
  }

  /** Names and values in turn. */
  List<String> dialValues(Sender sender, List<String> before) {
    List<Dial> dials = cannon(sender).map(Cannon::dials).orElse(List.of());
    if (before.size() % 2 == 0) {
      return dials.stream().map(Dial::name).filter(name -> !before.contains(name)).toList();
    }
    return dials.stream()
        .filter(dial -> dial.name().equals(before.getLast()))
        .flatMap(dial -> dial.choices().stream())
        .toList();
  }

  /** Each group with each suffix. Only the chosen cannon's are known without the disk. */
  List<String> groups(Sender sender, String cannonName, String... suffixes) {
    Chosen chosen = sessions.of(sender).chosen();
    CannonName known = chosen == null ? Armoury.FIRST_CANNON : chosen.name();
    return cannon(sender).filter(cannon -> known.text().equalsIgnoreCase(cannonName)).stream()
        .flatMap(cannon -> cannon.groups().stream())
        .flatMap(group -> Stream.of(suffixes).map(suffix -> group.name() + suffix))
        .toList();
  }

  static List<String> place(List<String> before) {
    return before.size() == 1 ? List.of("~", "any") : before.size() < 3 ? List.of("~") : List.of();
  }

  static List<String> placement(List<String> before) {
    return switch (before.size()) {
      case 0 -> List.of("here", "~");
      case 1, 2 -> before.contains("here") ? List.of() : List.of("~");
      case 3 -> Stream.of(Facing.values()).map(Phrases::word).toList();
      case 4 -> List.of("mirror");
      default -> List.of();
    };
  }

  private Optional<Cannon> cannon(Sender sender) {
    Session session = sessions.of(sender);
    return Optional.ofNullable(session.chosen())
        .map(Chosen::cannon)
        .or(() -> session.noted(Fallback.class).map(Fallback::cannon));
  }
}
