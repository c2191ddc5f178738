package net.minecraft.core;

public interface HolderLookup<T> {}
