package net.minecraft.server.network;

import net.minecraft.network.protocol.Packet;

public class ServerGamePacketListenerImpl {
  public void send(Packet<?> packet) {
    throw new UnsupportedOperationException();
  }
}
