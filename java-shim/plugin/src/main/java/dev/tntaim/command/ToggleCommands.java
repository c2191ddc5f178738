package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.command.aim.FollowCommand;
import dev.tntaim.command.building.BuildCommand;
import dev.tntaim.command.server.ReloadReport;
import dev.tntaim.command.shot.LiveCommand;
import dev.tntaim.host.Sender;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.session.Services;
import dev.tntaim.session.Session;
import dev.tntaim.session.Sessions;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;

/**
 * The commands that start or stop something lasting. They run on the thread that owns the sender.
 */
public final class ToggleCommands {
  private ToggleCommands() {}

  static void register(Commands commands) {
    var clear = commands.named("clear", Permission.CLEAR);
    commands.add(clear, context -> clear(commands.sessions(), context.sender(), false));
    commands.add(
        clear.literal("cannon"), context -> clear(commands.sessions(), context.sender(), true));
    commands.aside(
        commands.named("reload", Permission.RELOAD),
        (call, arguments) -> reload(call, commands.sessions()));
  }

  /** Stops the lasting request of this name if it runs, and otherwise starts it. */
  public static void toggle(
      Commands commands, Sender sender, RequestSlot slot, String name, Sessions.Work work) {
    Sessions sessions = commands.sessions();
    Session session = sessions.of(sender);
    if (session.isRunning(name)) {
      session.cancel(slot);
      return;
    }
    startLasting(commands, sender, slot, name, work);
  }

  /** Refuses while too many other players have such a request. */
  public static void startLasting(
      Commands commands, Sender sender, RequestSlot slot, String name, Sessions.Work work) {
    Sessions sessions = commands.sessions();
    int most = commands.services().config().limits().followers();
    if (!isFollower(sessions.of(sender)) && sessions.count(ToggleCommands::isFollower) >= most) {
      throw new Refusal(Message.of("limit.followers").with("max", most));
    }
    sessions.start(sender, slot, name, work);
  }

  private static boolean isFollower(Session session) {
    return session.isRunning(FollowCommand.NAME)
        || session.isRunning(LiveCommand.NAME)
        || session.isRunning(BuildCommand.NAME);
  }

  private static void clear(Sessions sessions, Sender sender, boolean cannonToo) {
    Session session = sessions.of(sender);
    session.cancel(RequestSlot.LIVE);
    session.cancel(RequestSlot.RECORDING);
    session.cancel(RequestSlot.BUILD);
    sessions.startUncounted(
        sender,
        RequestSlot.MAIN,
        "clear",
        call -> {
          call.services().previews().hide(session.id());
          if (cannonToo) {
            session.choose(null);
          }
          call.say(Message.of(cannonToo ? "clear.cannon" : "clear.done"));
        });
  }

  private static void reload(Call call, Sessions sessions) {
    Services services = call.services();
    services.host().reloadSettings();
    services.load(sessions::cancelAll);
    call.say(ReloadReport.lines(services));
  }
}
