package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.host.Sender;
import dev.tntaim.session.Call;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code help}, and what to say to a command that was typed wrongly. */
public final class Help {
  /** Each command's first word and its permission, in the order of the help. */
  private static final Map<String, Permission> COMMANDS = commands();

  private Help() {}

  static void register(Commands commands) {
    var help = commands.named("help", Permission.HELP);
    commands.aside(help, (call, arguments) -> overview(call));
    var command =
        Arguments.word(
            "command",
            String.class,
            word -> word,
            (context, before) -> commandsOf(context.sender()));
    commands.aside(
        help.argument(command), (call, arguments) -> about(call, arguments.get(command)));
  }

  private static Map<String, Permission> commands() {
    Map<String, Permission> commands = new LinkedHashMap<>();
    for (Permission permission : Permission.values()) {
      if (permission != Permission.FOLLOW && permission != Permission.PLACE) {
        commands.put(Phrases.word(permission), permission);
      }
      if (permission == Permission.LEARN) {
        commands.put("edit", permission);
      }
    }
    return commands;
  }

  private static List<String> commandsOf(Sender sender) {
    return COMMANDS.entrySet().stream()
        .filter(command -> command.getValue().isHeldBy(sender))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static void overview(Call call) {
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("help.title"));
    for (String command : commandsOf(call.sender())) {
      lines.add(
          Message.of("help.line")
              .with(
                  "command",
                  new Link(Message.just(command), "help " + command, call.pose() == null))
              .with("what", Message.of("help." + command)));
    }
    call.say(lines);
  }

  private static void about(Call call, String typed) {
    String command = typed.toLowerCase(Locale.ROOT);
    if (!COMMANDS.containsKey(command)) {
      throw unknown(typed);
    }
    call.say(
        List.of(
            Message.of("help.line")
                .with("command", Link.typing(Message.just("/tntaim " + command), command + " "))
                .with("what", Message.of("help." + command)),
            Message.of("usage." + command)));
  }

  public static Refusal usage(String command) {
    return new Refusal(Message.of("usage").with("usage", Message.of("usage." + command)));
  }

  /** For a line that the command tree did not take. */
  static Refusal mistyped(Sender sender, String firstWord) {
    String command = firstWord.toLowerCase(Locale.ROOT);
    Permission permission = COMMANDS.get(command);
    if (permission == null) {
      return unknown(firstWord);
    }
    return permission.isHeldBy(sender) ? usage(command) : denied(permission);
  }

  public static Refusal denied(Permission permission) {
    return new Refusal(Message.of("no_permission").with("node", permission.node()));
  }

  private static Refusal unknown(String typed) {
    Object nearest =
        Spelling.nearest(typed, COMMANDS.keySet())
            .<Object>map(command -> Link.typing(Message.just(command), command + " "))
            .orElse("");
    return new Refusal(Message.of("unknown_command").with("typed", typed).with("nearest", nearest));
  }
}
