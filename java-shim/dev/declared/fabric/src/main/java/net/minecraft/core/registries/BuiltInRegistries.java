package net.minecraft.core.registries;

import net.minecraft.core.DefaultedRegistry;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;

public class BuiltInRegistries {
  public static final DefaultedRegistry<EntityType<?>> ENTITY_TYPE = key -> new EntityType<>();
  public static final DefaultedRegistry<Block> BLOCK = key -> new Block();

  public static final DefaultedRegistry<Item> ITEM = key -> new Item();
}
