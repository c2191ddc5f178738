package org.bukkit.plugin.java;

import java.io.File;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.Plugin;

public abstract class JavaPlugin implements Plugin {
  @Override
  public final Server getServer() {
    throw new UnsupportedOperationException();
  }

  @Override
  public final File getDataFolder() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Logger getLogger() {
    throw new UnsupportedOperationException();
  }

  @Override
  public final boolean isEnabled() {
    throw new UnsupportedOperationException();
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
