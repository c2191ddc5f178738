package net.minecraft.commands;

import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;

public class CommandSourceStack {
  public ServerPlayer getPlayer() {
    throw new UnsupportedOperationException();
  }

  public String getTextName() {
    throw new UnsupportedOperationException();
  }

  public PermissionSet permissions() {
    throw new UnsupportedOperationException();
  }

  public void sendSystemMessage(Component message) {
    throw new UnsupportedOperationException();
  }
}
