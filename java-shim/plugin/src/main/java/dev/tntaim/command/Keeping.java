package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Job;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code list}, {@code forget}, {@code share} and {@code edit}: the saved cannons. */
final class Keeping {
  private Keeping() {}

  static void list(Call call) throws IOException {
    Armoury.Names names = new Armoury(call).names();
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("list.title"));
    for (Armoury.Source source : Armoury.Source.values()) {
      List<Link> links = names.in(source).stream().map(name -> useLink(call, name)).toList();
      if (!links.isEmpty()) {
        lines.add(Message.of("list." + Phrases.word(source)).with("names", Message.spaces(links)));
      }
    }
    Chosen chosen = call.session().chosen();
    if (chosen != null) {
      lines.add(Phrases.standing(chosen));
      lines.addAll(Choosing.dials(chosen.cannon()));
    }
    call.say(lines);
  }

  private static Link useLink(Call call, String name) {
    // The console would print each command in full.
    return new Link(Message.just(name), "use " + name, call.pose() == null);
  }

  static void forget(Call call, String typed) throws IOException {
    CannonName name = new CannonName(typed);
    Armoury armoury = new Armoury(call);
    Armoury.Source source =
        armoury.has(name, armoury.home()) ? armoury.home() : Armoury.Source.SHARED;
    if (!armoury.has(name, source)) {
      throw armoury.names().in(Armoury.Source.BUNDLED).contains(name.text())
          ? new Refusal(Message.of("forget.bundled").with("name", name))
          : armoury.unknown(name);
    }
    if (source == Armoury.Source.SHARED && !call.may(Permission.SHARE)) {
      throw Help.denied(Permission.SHARE);
    }
    armoury.forget(name, source);
    Chosen chosen = call.session().chosen();
    if (chosen != null && chosen.name().equals(name)) {
      call.session().choose(null);
    }
    call.say(Message.of("forget." + Phrases.word(source)).with("name", name));
  }

  /** Moves a player's own cannon to the shared shelf. */
  static void share(Call call, String typed) throws IOException {
    CannonName name = new CannonName(typed);
    Armoury armoury = new Armoury(call);
    Armoury.Kept kept = armoury.find(name);
    if (kept.source() != Armoury.Source.OWN) {
      throw new Refusal(Message.of("share.already").with("name", name));
    }
    armoury.add(name, Armoury.Source.SHARED, kept.cannon());
    armoury.forget(name, Armoury.Source.OWN);
    call.say(Message.of("share.done").with("name", name));
  }

  static void rename(Call call, String cannon, String text) throws IOException {
    List<String> words = Typed.words(text);
    if (words.size() < 2) {
      throw Help.usage("edit");
    }
    String group = String.join(" ", words.subList(0, words.size() - 1));
    String name = new CannonName(words.getLast()).text();
    edit(call, cannon, old -> call.engine().renameGroup(old, group, name));
  }

  static void range(Call call, String cannon, String text) throws IOException {
    String dial = dialIn(text);
    List<Integer> numbers = numbersIn(text.substring(dial.length()));
    if (numbers.size() < 2 || numbers.size() > 3) {
      throw Help.usage("edit");
    }
    int step = numbers.size() == 3 ? numbers.get(2) : 1;
    edit(
        call,
        cannon,
        old -> call.engine().setRange(old, dial, numbers.get(0), numbers.get(1), step));
  }

  static void switches(Call call, String cannon, String text) throws IOException {
    String dial = dialIn(text);
    List<Integer> switches = numbersIn(text.substring(dial.length()));
    edit(call, cannon, old -> call.engine().setSwitches(old, dial, switches));
  }

  /** An imported group's name may hold spaces, so a dial's name ends at its suffix. */
  private static String dialIn(String text) {
    Matcher dial = Pattern.compile(".*?\\.(count|tick)\\b").matcher(text);
    return dial.lookingAt() ? dial.group() : Typed.leadingName(text, List.of());
  }

  private static List<Integer> numbersIn(String text) {
    return Typed.words(Typed.narrow(text).replace(',', ' ')).stream()
        .map(Typed::wholeNumber)
        .toList();
  }

  /** A cannon that the sender may not change is saved as a copy of their own. */
  private static void edit(Call call, String typed, Function<Cannon, Job<Cannon>> change)
      throws IOException {
    Armoury armoury = new Armoury(call);
    Armoury.Kept kept = armoury.find(new CannonName(typed));
    Cannon changed = call.finish(change.apply(kept.cannon()));
    boolean inPlace = kept.source() == Armoury.Source.SHARED && call.may(Permission.SHARE);
    Armoury.Source source = inPlace ? Armoury.Source.SHARED : armoury.home();
    armoury.save(kept.name(), source, changed);

    Chosen chosen = call.session().chosen();
    if (chosen != null && chosen.name().equals(kept.name()) && !chosen.provisional()) {
      Cannon standing = call.finish(change.apply(chosen.cannon()));
      call.session().choose(Chosen.of(chosen.name(), standing, chosen.world(), false));
    }
    List<Message> lines = new ArrayList<>();
    String key = source == kept.source() ? "edit.saved" : "edit.copied";
    lines.add(Message.of(key).with("name", kept.name()));
    lines.addAll(groups(changed));
    lines.addAll(Choosing.dials(changed));
    call.say(lines);
  }

  static List<Message> groups(Cannon cannon) {
    return cannon.groups().stream()
        .map(
            group ->
                Message.of(group.payload() ? "group.payload" : "group")
                    .with("group", group.name())
                    .with("count", Phrases.count(group.entity(), group.count()))
                    .with("tick", group.tick())
                    .with("place", Phrases.place(group.position())))
        .toList();
  }
}
