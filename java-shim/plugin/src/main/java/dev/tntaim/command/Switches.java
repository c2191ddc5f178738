package dev.tntaim.command;

import dev.tntaim.host.Sender;
import dev.tntaim.session.Lane;
import dev.tntaim.session.Services;
import dev.tntaim.session.Session;
import dev.tntaim.session.Sessions;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;

/**
 * The commands that start or stop something lasting. They run on the thread that owns the sender.
 */
final class Switches {
  private final Services services;
  private final Sessions sessions;

  Switches(Services services, Sessions sessions) {
    this.services = services;
    this.sessions = sessions;
  }

  /** Stops the lasting request of this name if it runs, and otherwise starts it. */
  void toggle(Sender sender, Lane lane, String name, Sessions.Work work) {
    Session session = sessions.of(sender);
    if (session.isRunning(name)) {
      session.cancel(lane);
      return;
    }
    int most = services.config().limits().followers();
    if (!isFollower(session) && sessions.count(Switches::isFollower) >= most) {
      throw new Refusal(Message.of("limit.followers").with("max", most));
    }
    sessions.start(sender, lane, name, work);
  }

  private static boolean isFollower(Session session) {
    return session.isRunning(Following.NAME) || session.isRunning(LiveView.NAME);
  }

  void clear(Sender sender, boolean cannonToo) {
    Session session = sessions.of(sender);
    session.cancel(Lane.LIVE);
    session.cancel(Lane.RECORDING);
    sessions.startUncounted(
        sender,
        Lane.MAIN,
        "clear",
        call -> {
          services.previews().hide(session.id());
          if (cannonToo) {
            session.choose(null);
          }
          call.say(Message.of(cannonToo ? "clear.cannon" : "clear.done"));
        });
  }

  void reload(Sender sender) {
    sessions.aside(
        sender,
        call -> {
          services.host().reloadSettings();
          services.load(sessions::cancelAll);
          call.say(ReloadReport.lines(services));
        });
  }
}
