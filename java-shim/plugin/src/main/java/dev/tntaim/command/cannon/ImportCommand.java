package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Help;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.host.Pose;
import dev.tntaim.operation.Imported;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
import dev.tntaim.store.ImportsFolder;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Term;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.incendo.cloud.parser.standard.StringParser;
import org.jspecify.annotations.Nullable;

/**
 * {@code import} and {@code paste}: another tool's cannon, from the imports folder or from chat.
 */
public final class ImportCommand {
  /** The files that were there when last listed, for completion. */
  record FileNames(List<String> names) {}

  /** What follows the file or the code: "[NAME] [tick_unit=UNIT] [pearl-at X Z] [cannon=NAME]". */
  private record Wishes(@Nullable CannonName name, Map<String, String> choices) {}

  private static final Pattern PEARL_AT = Pattern.compile("(?i) (--)?pearl[-_]at([ =]|$)");
  private static final Pattern TICK_UNIT = Pattern.compile(" tick_unit=(\\S*)");

  private ImportCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var command = commands.named("import", Permission.IMPORT);
    commands.aside(command, (call, arguments) -> list(call));
    // A file's name may hold spaces and dashes, so only the folder can tell where it ends.
    Arguments.Offers offers =
        (context, before) ->
            before.isEmpty()
                ? names.importFiles(context.sender())
                : List.of("tick_unit=game", "tick_unit=redstone", "pearl-at");
    commands.request(
        command.required("file", StringParser.greedyStringParser(), Arguments.provider(offers)),
        (call, arguments) -> open(call, arguments.get("file")));
    Arguments.Offers afterCode =
        (context, before) -> before.isEmpty() ? List.of() : List.of("pearl-at");
    commands.request(
        commands
            .named("paste", Permission.PASTE)
            .required("code", StringParser.greedyStringParser(), Arguments.provider(afterCode)),
        (call, arguments) -> paste(call, arguments.get("code")));
  }

  static List<String> files(Call call) throws IOException {
    List<String> names = folder(call).names();
    call.session().note(new FileNames(names));
    return names;
  }

  private static void list(Call call) throws IOException {
    List<Link> links =
        files(call).stream()
            .map(file -> Link.running(Message.just(file), "import " + file))
            .toList();
    call.say(
        links.isEmpty()
            ? Message.of("import.empty")
            : Message.of("import.files").with("files", Message.spaces(links)));
  }

  private static void open(Call call, String text) throws IOException {
    String file = leadingName(text, files(call));
    byte[] content = folder(call).read(file);
    Wishes wishes = wishes(call, text.substring(file.length()), "import");
    CannonName usual = CannonName.after(file.replaceFirst("\\.[^.]*$", ""), Set.of());
    save(call, content, file, Objects.requireNonNullElse(wishes.name(), usual), wishes.choices());
  }

  private static void paste(Call call, String text) throws IOException {
    String code = Arguments.words(text).getFirst();
    if (!code.startsWith("#")) {
      throw new Refusal("paste.no_code");
    }
    Wishes wishes = wishes(call, text.substring(code.length()), "paste");
    CannonName name =
        wishes.name() == null ? new CannonLookup(call).freeName("pearl") : wishes.name();
    save(
        call,
        code.getBytes(StandardCharsets.UTF_8),
        Message.of("paste.code"),
        name,
        wishes.choices());
  }

  private static Wishes wishes(Call call, String text, String command) {
    Map<String, String> choices = new HashMap<>();
    String[] around = text.split(" cannon=", 2);
    if (around.length > 1) {
      choices.put("cannon", around[1]);
    }
    Matcher unit = TICK_UNIT.matcher(around[0]);
    if (unit.find()) {
      choices.put("tick_unit", unit.group(1));
    }
    around = PEARL_AT.split(unit.replaceFirst(""), 2);
    if (around.length > 1) {
      // Refused here, in the words that any other place gets.
      Places.alone(call.services(), call.sender(), around[1]);
      choices.put("pearl_at", around[1]);
    }
    List<String> names = Arguments.words(around[0]);
    if (names.size() > 1) {
      throw Help.usage(command);
    }
    return new Wishes(names.isEmpty() ? null : new CannonName(names.getFirst()), choices);
  }

  private static void save(
      Call call, byte[] content, Object source, CannonName name, Map<String, String> choices)
      throws IOException {
    Pose pose = call.pose();
    Vec3 feet = pose == null ? null : pose.feet();
    Imported imported =
        call.finish(call.operations().importCannon(content, call.world().info(), choices, feet));
    if (choices.containsKey("pearl_at")
        && imported.cannon().groups().stream()
            .noneMatch(group -> group.entity() == EntityKind.PEARL)) {
      throw new Refusal("import.no_pearl");
    }
    CannonLookup lookup = new CannonLookup(call);
    lookup.add(name, lookup.home(), imported.cannon());
    ChosenCannon chosen =
        UseCommand.inUsualPlace(
            call, new CannonLookup.Kept(name, lookup.home(), imported.cannon()));
    call.session().choose(chosen);
    UseCommand.announce(call, chosen, report(imported, source, name));
  }

  private static List<Message> report(Imported imported, Object source, CannonName name) {
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("import.done")
            .with("file", source)
            .with("format", new Term(imported.format()))
            .with("name", name));
    lines.addAll(Phrases.cautions(false, imported.warnings()));
    Target target = imported.target();
    if (target != null) {
      String aim = "aim " + Phrases.typed(target);
      lines.add(
          Message.of("import.target").with("target", Link.running(Phrases.place(target), aim)));
    }
    return lines;
  }

  /** The longest of the names that the text starts with, as whole words, or else its first word. */
  private static String leadingName(String text, List<String> names) {
    return names.stream()
        .filter(name -> (text + " ").regionMatches(true, 0, name + " ", 0, name.length() + 1))
        .max(Comparator.comparingInt(String::length))
        .orElseGet(() -> Arguments.words(text).getFirst());
  }

  private static ImportsFolder folder(Call call) {
    return new ImportsFolder(call.services().host().dataFolder());
  }
}
