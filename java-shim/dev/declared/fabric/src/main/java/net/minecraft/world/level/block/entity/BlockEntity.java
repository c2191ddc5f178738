package net.minecraft.world.level.block.entity;

public abstract class BlockEntity {}
