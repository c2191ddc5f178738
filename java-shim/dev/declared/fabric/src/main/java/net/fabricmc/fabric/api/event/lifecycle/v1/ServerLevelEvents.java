package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;

public final class ServerLevelEvents {
  public static final Event<Unload> UNLOAD = new Event<>();

  public interface Unload {
    void onLevelUnload(MinecraftServer server, ServerLevel level);
  }
}
