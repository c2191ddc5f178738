package net.minecraft.server.level;

public record ClientInformation(String language) {}
