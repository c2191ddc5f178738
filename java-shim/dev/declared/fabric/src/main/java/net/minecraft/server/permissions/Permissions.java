package net.minecraft.server.permissions;

public class Permissions {
  public static final Permission COMMANDS_GAMEMASTER = null;
}
