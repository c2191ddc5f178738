package net.minecraft.server.level;

import net.minecraft.network.chat.Component;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.world.entity.LivingEntity;

public class ServerPlayer extends LivingEntity {
  public ServerGamePacketListenerImpl connection;

  public ServerLevel level() {
    throw new UnsupportedOperationException();
  }

  public ClientInformation clientInformation() {
    throw new UnsupportedOperationException();
  }

  public PermissionSet permissions() {
    throw new UnsupportedOperationException();
  }

  public void sendSystemMessage(Component message) {
    throw new UnsupportedOperationException();
  }

  public void sendOverlayMessage(Component message) {
    throw new UnsupportedOperationException();
  }
}
