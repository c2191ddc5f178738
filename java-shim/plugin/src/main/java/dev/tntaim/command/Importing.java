package dev.tntaim.command;

import dev.tntaim.engine.Imported;
import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.store.CannonName;
import dev.tntaim.store.ImportsFolder;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code import}: another tool's file, from the plugin's own imports folder. */
final class Importing {
  /** The files that were there when last listed, for completion. */
  record FileNames(List<String> names) {}

  private Importing() {}

  static List<String> files(Call call) throws IOException {
    List<String> names = folder(call).names();
    call.session().note(new FileNames(names));
    return names;
  }

  static void list(Call call) throws IOException {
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
  static void run(Call call, String text) throws IOException {
    String file = Typed.leadingName(text, files(call));
    byte[] content = folder(call).read(file);

    Map<String, String> choices = new HashMap<>();
    String[] around = text.substring(file.length()).split(" cannon=", 2);
    if (around.length > 1) {
      choices.put("cannon", around[1]);
    }
    CannonName name = null;
    for (String word : Typed.words(around[0])) {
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
        call.finish(call.engine().importCannon(content, call.world().info(), choices));
    Armoury armoury = new Armoury(call);
    armoury.add(name, armoury.home(), imported.cannon());
    Chosen chosen =
        Choosing.inUsualPlace(call, new Armoury.Kept(name, armoury.home(), imported.cannon()));
    call.session().choose(chosen);
    Choosing.announce(call, chosen, report(imported, file, name));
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

  private static ImportsFolder folder(Call call) {
    return new ImportsFolder(call.services().host().dataFolder());
  }
}
