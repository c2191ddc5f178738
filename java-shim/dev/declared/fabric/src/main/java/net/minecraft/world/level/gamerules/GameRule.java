package net.minecraft.world.level.gamerules;

public final class GameRule<T> {}
