package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Help;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.engine.Job;
import dev.tntaim.host.Sender;
import dev.tntaim.operation.Operations;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.Services;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.incendo.cloud.component.TypedCommandComponent;

/** {@code edit}: renames a group of a saved cannon, changes a dial, or corrects a scan. */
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
    add(commands, names, name, "rename", (sender, text) -> rename(text), "");
    add(commands, names, name, "range", (sender, text) -> range(text), ".count", ".tick");
    add(commands, names, name, "switches", (sender, text) -> switches(text), ".count");
    Services services = commands.services();
    add(commands, names, name, "add", (sender, text) -> addition(services, sender, text));
    add(commands, names, name, "remove", (sender, text) -> removal(services, sender, text));
  }

  private static void add(
      Commands commands,
      KnownNames names,
      TypedCommandComponent<Sender, CannonName> name,
      String word,
      BiFunction<Sender, String, Change> reader,
      String... suffixes) {
    var change =
        Arguments.phrase(
            "change",
            Change.class,
            reader,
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
    List<Integer> numbers =
        Arguments.readEach(
            text.substring(dial.length()),
            dial.endsWith(".tick") ? Arguments::readTicks : Arguments::readWhole);
    if (numbers.size() < 2 || numbers.size() > 3) {
      throw Help.usage("edit");
    }
    int step = numbers.size() == 3 ? numbers.get(2) : 1;
    return (operations, cannon) ->
        operations.setRange(cannon, dial, numbers.get(0), numbers.get(1), step);
  }

  private static Change switches(String text) {
    String dial = dialIn(text);
    List<Integer> switches =
        Arguments.readEach(text.substring(dial.length()), Arguments::readWhole);
    return (operations, cannon) -> operations.setSwitches(cannon, dial, switches);
  }

  private static Change addition(Services services, Sender sender, String text) {
    Cell cell = cellAfterDial(services, sender, text).orElseThrow(() -> Help.usage("edit"));
    return (operations, cannon) -> operations.addToDial(cannon, dialIn(text), cell);
  }

  private static Change removal(Services services, Sender sender, String text) {
    Cell cell = cellAfterDial(services, sender, text).orElse(null);
    return (operations, cannon) -> operations.removeFromDial(cannon, dialIn(text), cell);
  }

  private static Optional<Cell> cellAfterDial(Services services, Sender sender, String text) {
    return Optional.of(text.substring(dialIn(text).length()).strip())
        .filter(place -> !place.isEmpty())
        .map(place -> Places.withHeight(Places.alone(services, sender, place)).cell());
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
      // A machine's cells are typed as they were scanned, so it goes back to that place.
      Cannon standing =
          changed.machine() ? changed : call.finish(change.of(call.operations(), chosen.cannon()));
      call.session().choose(ChosenCannon.of(chosen.name(), standing, chosen.world(), false));
    }
    List<Message> lines = new ArrayList<>();
    String key = source == kept.source() ? "edit.saved" : "edit.copied";
    lines.add(Message.of(key).with("name", kept.name()));
    if (changed.machine()) {
      lines.add(Phrases.standing(ChosenCannon.of(kept.name(), changed, call.world(), false)));
    }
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
