package dev.tntaim.host;

import java.util.List;
import java.util.UUID;

/** What an adapter calls: the plugin, as its host sees it. Any thread may call any method. */
public interface HostedPlugin extends AutoCloseable {
  /**
   * Runs a command. For a player, this is called on the thread that owns them.
   *
   * @param arguments what follows "/tntaim ", trimmed; empty if nothing does
   */
  void execute(Sender sender, String arguments);

  /**
   * The words that may replace the last one. Must not block.
   *
   * @param arguments what follows "/tntaim ", with its trailing space if it has one
   */
  List<String> complete(Sender sender, String arguments);

  void playerLeft(UUID player);

  void worldUnloaded(HostWorld world);

  /** The server stops, or unloads the plugin. Scheduled tasks may never run from here on. */
  @Override
  void close();
}
