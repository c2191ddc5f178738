package org.bukkit.event;

public enum EventPriority {
  NORMAL,
  MONITOR
}
