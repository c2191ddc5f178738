package net.minecraft.core.registries;

import net.minecraft.core.DefaultedRegistry;
import net.minecraft.world.entity.EntityType;

public class BuiltInRegistries {
  public static final DefaultedRegistry<EntityType<?>> ENTITY_TYPE = null;
}
