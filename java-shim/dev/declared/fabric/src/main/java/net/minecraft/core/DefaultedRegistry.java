package net.minecraft.core;

import net.minecraft.resources.Identifier;

public interface DefaultedRegistry<T> extends HolderLookup<T> {
  T getValue(Identifier key);
}
