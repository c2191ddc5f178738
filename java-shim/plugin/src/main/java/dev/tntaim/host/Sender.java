package dev.tntaim.host;

import java.util.Locale;
import net.kyori.adventure.text.Component;

/** Whoever typed a command: a {@link Viewer}, or the console. Usable on any thread. */
public interface Sender {
  String name();

  Locale locale();

  /**
   * Asks the server about a node such as "tntaim.aim".
   *
   * @param byDefault the answer for a player who is no operator, where the server has no rule
   */
  boolean hasPermission(String node, boolean byDefault);

  void send(Component message);
}
