package org.bukkit.command;

import net.kyori.adventure.audience.Audience;

public interface CommandSender extends Audience {
  String getName();

  boolean hasPermission(String node);
}
