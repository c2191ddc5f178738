package net.minecraft.world.phys.shapes;

import java.util.List;
import net.minecraft.world.phys.AABB;

public abstract class VoxelShape {
  public List<AABB> toAabbs() {
    throw new UnsupportedOperationException();
  }
}
