package dev.tntaim.sandbox;

import dev.tntaim.host.Dot;
import dev.tntaim.world.Vec3;
import net.kyori.adventure.text.format.TextColor;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;

/** Particle packets, all forced so that they show from afar. */
final class Particles {
  private Particles() {}

  static ParticlePacket dot(Dot dot) {
    return one(Particle.DUST.withProperties(TextColor.color(dot.rgb()), dot.size()), dot.at());
  }

  static ParticlePacket burst(Vec3 at) {
    return one(Particle.EXPLOSION_EMITTER, at);
  }

  private static ParticlePacket one(Particle particle, Vec3 at) {
    return new ParticlePacket(particle, true, false, at.x(), at.y(), at.z(), 0, 0, 0, 0, 1);
  }
}
