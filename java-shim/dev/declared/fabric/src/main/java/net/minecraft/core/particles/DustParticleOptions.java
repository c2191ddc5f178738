package net.minecraft.core.particles;

public class DustParticleOptions implements ParticleOptions {
  public DustParticleOptions(int color, float scale) {}
}
