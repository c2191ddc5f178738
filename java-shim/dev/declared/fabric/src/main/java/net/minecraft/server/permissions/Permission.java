package net.minecraft.server.permissions;

public interface Permission {}
