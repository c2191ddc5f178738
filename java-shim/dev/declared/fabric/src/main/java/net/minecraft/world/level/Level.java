package net.minecraft.world.level;

public abstract class Level implements BlockGetter {}
