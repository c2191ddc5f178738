package org.bukkit;

public interface ServerTickManager {
  boolean isRunningNormally();
}
