package org.bukkit.plugin.java;

import java.io.File;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.Plugin;

public abstract class JavaPlugin implements Plugin {
  private Server server;
  private File dataFolder;
  private Logger logger;
  private volatile boolean enabled;

  /** For tests, in place of the server's class loader. Paper has no such method. */
  public final void attach(Server toServer, File folder, Logger log) {
    server = toServer;
    dataFolder = folder;
    logger = log;
  }

  /** As on Paper, the flag has changed by the time that the plugin hears of it. */
  public final void setEnabled(boolean on) {
    enabled = on;
    if (on) {
      onEnable();
    } else {
      onDisable();
    }
  }

  @Override
  public final Server getServer() {
    return server;
  }

  @Override
  public final File getDataFolder() {
    return dataFolder;
  }

  @Override
  public Logger getLogger() {
    return logger;
  }

  @Override
  public final boolean isEnabled() {
    return enabled;
  }

  public void onEnable() {}

  public void onDisable() {}

  public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
    throw new UnsupportedOperationException();
  }

  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] args) {
    throw new UnsupportedOperationException();
  }
}
