package dev.tntaim.paper;

import dev.tntaim.host.Host;
import dev.tntaim.host.Sender;
import java.util.Locale;
import net.kyori.adventure.text.Component;
import org.bukkit.command.CommandSender;

/** Any sender that is not a player: the console, RCON, a command block. */
record PaperConsole(PaperHost host, CommandSender sender) implements Sender {
  @Override
  public String name() {
    return sender.getName();
  }

  @Override
  public Locale locale() {
    return Locale.getDefault();
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    return sender.hasPermission(node);
  }

  /**
   * A command block may not be written to from just any thread. A paused server runs none, and no
   * task either.
   */
  @Override
  public void send(Component message) {
    if (host.isServerThread() || host.tickState() == Host.TickState.PAUSED) {
      sender.sendMessage(message);
    } else {
      host.scheduler().global(1, () -> sender.sendMessage(message));
    }
  }
}
