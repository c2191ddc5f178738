package dev.tntaim.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.host.Dot;
import dev.tntaim.world.Vec3;
import java.util.List;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import org.junit.jupiter.api.Test;

public class ParticlesTest {
  private static final Dot DOT = new Dot(new Vec3(1, 2, 3), 0xffffff, 1);

  public enum Randomization {
    DEFAULT,
    OTHER
  }

  /** As up to 26.2. */
  public static class OneSpeed extends ServerLevel {
    List<Object> sent;

    public boolean sendParticles(
        ServerPlayer player,
        ParticleOptions options,
        boolean forced,
        boolean always,
        double x,
        double y,
        double z,
        int count,
        double dx,
        double dy,
        double dz,
        double speed) {
      sent = List.of(forced, x, y, z, count, dx + dy + dz + speed);
      return true;
    }
  }

  /** A form with more after the count, of other types. */
  public static class ThreeSpeeds extends ServerLevel {
    List<Object> sent;

    public boolean sendParticles(
        ServerPlayer player,
        ParticleOptions options,
        boolean forced,
        boolean always,
        double x,
        double y,
        double z,
        int count,
        double dx,
        double dy,
        double dz,
        float vx,
        float vy,
        float vz,
        Randomization how) {
      sent = List.of(forced, x, y, z, count, dx + dy + dz + vx + vy + vz, how);
      return true;
    }
  }

  @Test
  void sendsOneStillForcedParticleInEitherForm() {
    OneSpeed older = new OneSpeed();
    new Particles(OneSpeed.class).send(older, new ServerPlayer(), DOT);
    assertEquals(List.of(true, 1.0, 2.0, 3.0, 1, 0.0), older.sent);
    ThreeSpeeds newer = new ThreeSpeeds();
    new Particles(ThreeSpeeds.class).send(newer, new ServerPlayer(), DOT);
    assertEquals(List.of(true, 1.0, 2.0, 3.0, 1, 0.0, Randomization.DEFAULT), newer.sent);
  }

  @Test
  void gameWithoutSuchAMethodIsALinkageError() {
    Particles none = new Particles(ServerLevel.class);
    assertThrows(LinkageError.class, () -> none.send(new ServerLevel(), new ServerPlayer(), DOT));
  }
}
