package net.minecraft.world;

import net.minecraft.resources.ResourceKey;

public interface RandomizableContainer extends Container {
  ResourceKey<?> getLootTable();
}
