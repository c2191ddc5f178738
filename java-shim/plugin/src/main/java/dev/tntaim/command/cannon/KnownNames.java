package dev.tntaim.command.cannon;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Dial;
import dev.tntaim.command.Arguments;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Sender;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.Services;
import dev.tntaim.session.Session;
import dev.tntaim.session.Sessions;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The names that completion offers. It must not wait for the disk, so file names come from the last
 * listing, which typing renews in the background.
 */
public final class KnownNames {
  private record Listed(long nanoTime) {}

  private static final long FRESH_FOR = TimeUnit.SECONDS.toNanos(2);

  private final Services services;
  private final Sessions sessions;

  public KnownNames(Services services, Sessions sessions) {
    this.services = services;
    this.sessions = sessions;
  }

  public void renew(Sender sender) {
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
            new CannonLookup(call).names();
            ImportCommand.files(call);
          } catch (IOException | Refusal | EngineException ignored) {
            // The command itself will say what is wrong.
          }
        });
  }

  public Arguments.Offers cannons(CannonLookup.Source... sources) {
    return (context, before) ->
        sessions
            .of(context.sender())
            .noted(CannonLookup.Names.class)
            .map(names -> names.in(sources))
            .orElse(List.of());
  }

  List<String> importFiles(Sender sender) {
    return sessions
        .of(sender)
        .noted(ImportCommand.FileNames.class)
        .map(ImportCommand.FileNames::names)
        .orElse(List.of());
  }

  /** Names and values in turn. */
  public Arguments.Offers dialValues() {
    return (context, before) -> {
      List<Dial> dials = cannon(context.sender()).map(Cannon::dials).orElse(List.of());
      if (before.size() % 2 == 0) {
        return dials.stream().map(Dial::name).filter(name -> !before.contains(name)).toList();
      }
      return dials.stream()
          .filter(dial -> dial.name().equals(before.getLast()))
          .flatMap(dial -> dial.choices().stream())
          .toList();
    };
  }

  /** Each group with each suffix. Only the chosen cannon's are known without the disk. */
  List<String> groups(Sender sender, CannonName name, String... suffixes) {
    ChosenCannon chosen = sessions.of(sender).chosen();
    CannonName known = chosen == null ? CannonName.FIRST : chosen.name();
    return cannon(sender).filter(cannon -> known.equals(name)).stream()
        .flatMap(
            cannon ->
                cannon.machine()
                    ? cannon.dials().stream().map(Dial::name)
                    : cannon.groups().stream()
                        .flatMap(group -> Stream.of(suffixes).map(suffix -> group.name() + suffix)))
        .toList();
  }

  private Optional<Cannon> cannon(Sender sender) {
    return Optional.ofNullable(sessions.of(sender).chosen())
        .map(ChosenCannon::cannon)
        .or(() -> services.engine().flatMap(engine -> engine.bundled(CannonName.FIRST.text())));
  }
}
