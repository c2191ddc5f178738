package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Help;
import dev.tntaim.command.Phrases;
import dev.tntaim.operation.Imported;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
import dev.tntaim.store.ImportsFolder;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.incendo.cloud.parser.standard.StringParser;

/** {@code import}: another tool's file, from the plugin's own imports folder. */
public final class ImportCommand {
  /** The files that were there when last listed, for completion. */
  record FileNames(List<String> names) {}

  private ImportCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var command = commands.named("import", Permission.IMPORT);
    commands.aside(command, (call, arguments) -> list(call));
    // A file's name may hold spaces and dashes, so only the folder can tell where it ends.
    Arguments.Offers offers =
        (context, before) ->
            before.isEmpty()
                ? names.importFiles(context.sender())
                : List.of("tick_unit=game", "tick_unit=redstone");
    commands.request(
        command.required("file", StringParser.greedyStringParser(), Arguments.provider(offers)),
        (call, arguments) -> run(call, arguments.get("file")));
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

  /** Takes "FILE [NAME] [tick_unit=game|redstone] [cannon=NAME IN THE FILE]". */
  private static void run(Call call, String text) throws IOException {
    String file = leadingName(text, files(call));
    byte[] content = folder(call).read(file);

    Map<String, String> choices = new HashMap<>();
    String[] around = text.substring(file.length()).split(" cannon=", 2);
    if (around.length > 1) {
      choices.put("cannon", around[1]);
    }
    CannonName name = null;
    for (String word : Arguments.words(around[0])) {
      if (word.startsWith("tick_unit=")) {
        choices.put("tick_unit", word.substring(word.indexOf('=') + 1));
      } else if (name == null) {
        name = new CannonName(word);
      } else {
        throw Help.usage("import");
      }
    }
    name = name == null ? CannonName.after(file.replaceFirst("\\.[^.]*$", ""), Set.of()) : name;

    Imported imported =
        call.finish(call.operations().importCannon(content, call.world().info(), choices));
    CannonLookup lookup = new CannonLookup(call);
    lookup.add(name, lookup.home(), imported.cannon());
    ChosenCannon chosen =
        UseCommand.inUsualPlace(
            call, new CannonLookup.Kept(name, lookup.home(), imported.cannon()));
    call.session().choose(chosen);
    UseCommand.announce(call, chosen, report(imported, file, name));
  }

  private static List<Message> report(Imported imported, String file, CannonName name) {
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("import.done")
            .with("file", file)
            .with("format", imported.format())
            .with("name", name));
    lines.addAll(Phrases.cautions(false, imported.warnings()));
    Target target = imported.target();
    if (target != null) {
      Vec3 at = target.point();
      String y = target.anyHeight() ? "any" : Phrases.tenths(at.y());
      String aim = "aim " + Phrases.tenths(at.x()) + " " + y + " " + Phrases.tenths(at.z());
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
