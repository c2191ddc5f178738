package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Help;
import dev.tntaim.command.Phrases;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code list}, {@code forget} and {@code share}: the saved cannons. */
public final class SavedCannonCommands {
  private SavedCannonCommands() {}

  public static void register(Commands commands, KnownNames names) {
    commands.aside(commands.named("list", Permission.LIST), (call, arguments) -> list(call));
    var saved =
        Arguments.cannonName(names.cannons(CannonLookup.Source.OWN, CannonLookup.Source.SHARED));
    commands.request(
        commands.named("forget", Permission.FORGET).argument(saved),
        (call, arguments) -> forget(call, arguments.get(saved)));
    var own = Arguments.cannonName(names.cannons(CannonLookup.Source.OWN));
    commands.request(
        commands.named("share", Permission.SHARE).argument(own),
        (call, arguments) -> share(call, arguments.get(own)));
  }

  private static void list(Call call) throws IOException {
    CannonLookup.Names names = new CannonLookup(call).names();
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("list.title"));
    for (CannonLookup.Source source : CannonLookup.Source.values()) {
      List<Link> links = names.in(source).stream().map(name -> useLink(call, name)).toList();
      if (!links.isEmpty()) {
        lines.add(Message.of("list." + Phrases.word(source)).with("names", Message.spaces(links)));
      }
    }
    ChosenCannon chosen = call.session().chosen();
    if (chosen != null) {
      lines.add(Phrases.standing(chosen));
      lines.addAll(UseCommand.dials(chosen.cannon()));
    }
    call.say(lines);
  }

  private static Link useLink(Call call, String name) {
    // The console would print each command in full.
    return new Link(Message.just(name), "use " + name, call.pose() == null);
  }

  private static void forget(Call call, CannonName name) throws IOException {
    CannonLookup lookup = new CannonLookup(call);
    CannonLookup.Source source =
        lookup.has(name, lookup.home()) ? lookup.home() : CannonLookup.Source.SHARED;
    if (!lookup.has(name, source)) {
      throw lookup.names().in(CannonLookup.Source.BUNDLED).contains(name.text())
          ? new Refusal(Message.of("forget.bundled").with("name", name))
          : lookup.unknown(name);
    }
    if (source == CannonLookup.Source.SHARED && !call.may(Permission.SHARE)) {
      throw Help.denied(Permission.SHARE);
    }
    lookup.forget(name, source);
    ChosenCannon chosen = call.session().chosen();
    if (chosen != null && chosen.name().equals(name)) {
      call.session().choose(null);
    }
    call.say(Message.of("forget." + Phrases.word(source)).with("name", name));
  }

  /** Moves a player's own cannon to the shared folder. */
  private static void share(Call call, CannonName name) throws IOException {
    CannonLookup lookup = new CannonLookup(call);
    CannonLookup.Kept kept = lookup.find(name);
    if (kept.source() != CannonLookup.Source.OWN) {
      throw new Refusal(Message.of("share.already").with("name", name));
    }
    lookup.add(name, CannonLookup.Source.SHARED, kept.cannon());
    lookup.forget(name, CannonLookup.Source.OWN);
    call.say(Message.of("share.done").with("name", name));
  }
}
