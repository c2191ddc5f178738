package net.minecraft.world.entity;

public abstract class LivingEntity extends Entity {}
