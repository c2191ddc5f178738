package net.minecraft.server.permissions;

public interface PermissionSet {
  boolean hasPermission(Permission permission);
}
