package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Help;
import dev.tntaim.command.Phrases;
import dev.tntaim.engine.Job;
import dev.tntaim.host.Sender;
import dev.tntaim.operation.Operations;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.incendo.cloud.component.TypedCommandComponent;

/** {@code edit}: renames a group of a saved cannon, or changes a dial. */
public final class EditCommand {
  /** What is to be done to a cannon. */
  @FunctionalInterface
  private interface Change {
    Job<Cannon> of(Operations operations, Cannon cannon);
  }

  /** An imported group's name may hold spaces, so a dial's name ends at its suffix. */
  private static final Pattern DIAL = Pattern.compile(".*?\\.(count|tick)\\b|[^ =]*");

  private EditCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var name = Arguments.cannonName(names.cannons(CannonLookup.Source.values()));
    add(commands, names, name, "rename", EditCommand::rename, "");
    add(commands, names, name, "range", EditCommand::range, ".count", ".tick");
    add(commands, names, name, "switches", EditCommand::switches, ".count");
  }

  private static void add(
      Commands commands,
      KnownNames names,
      TypedCommandComponent<Sender, CannonName> name,
      String word,
      Function<String, Change> reader,
      String... suffixes) {
    var change =
        Arguments.phrase(
            "change",
            Change.class,
            (sender, text) -> reader.apply(text),
            (context, before) ->
                before.isEmpty()
                    ? names.groups(context.sender(), context.get(name), suffixes)
                    : List.of());
    commands.request(
        commands.named("edit", Permission.LEARN).argument(name).literal(word).argument(change),
        (call, arguments) -> edit(call, arguments.get(name), arguments.get(change)));
  }

  private static Change rename(String text) {
    int lastGap = text.lastIndexOf(' ');
    if (lastGap < 0) {
      throw Help.usage("edit");
    }
    String name = new CannonName(text.substring(lastGap + 1)).text();
    return (operations, cannon) -> operations.renameGroup(cannon, text.substring(0, lastGap), name);
  }

  private static Change range(String text) {
    String dial = dialIn(text);
    List<Integer> numbers = Arguments.readWholes(text.substring(dial.length()));
    if (numbers.size() < 2 || numbers.size() > 3) {
      throw Help.usage("edit");
    }
    int step = numbers.size() == 3 ? numbers.get(2) : 1;
    return (operations, cannon) ->
        operations.setRange(cannon, dial, numbers.get(0), numbers.get(1), step);
  }

  private static Change switches(String text) {
    String dial = dialIn(text);
    List<Integer> switches = Arguments.readWholes(text.substring(dial.length()));
    return (operations, cannon) -> operations.setSwitches(cannon, dial, switches);
  }

  private static String dialIn(String text) {
    return DIAL.matcher(text).results().findFirst().orElseThrow().group();
  }

  /** A cannon that the sender may not change is saved as a copy of their own. */
  private static void edit(Call call, CannonName name, Change change) throws IOException {
    CannonLookup lookup = new CannonLookup(call);
    CannonLookup.Kept kept = lookup.find(name);
    Cannon changed = call.finish(change.of(call.operations(), kept.cannon()));
    boolean inPlace = kept.source() == CannonLookup.Source.SHARED && call.may(Permission.SHARE);
    CannonLookup.Source source = inPlace ? CannonLookup.Source.SHARED : lookup.home();
    lookup.save(kept.name(), source, changed);

    ChosenCannon chosen = call.session().chosen();
    if (chosen != null && chosen.name().equals(kept.name()) && !chosen.provisional()) {
      Cannon standing = call.finish(change.of(call.operations(), chosen.cannon()));
      call.session().choose(ChosenCannon.of(chosen.name(), standing, chosen.world(), false));
    }
    List<Message> lines = new ArrayList<>();
    String key = source == kept.source() ? "edit.saved" : "edit.copied";
    lines.add(Message.of(key).with("name", kept.name()));
    lines.addAll(groups(changed));
    lines.addAll(UseCommand.dials(changed));
    call.say(lines);
  }

  public static List<Message> groups(Cannon cannon) {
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
