package dev.tntaim.fabric;

import dev.tntaim.host.Dot;
import dev.tntaim.world.Vec3;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import net.minecraft.core.particles.DustParticleOptions;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import org.jspecify.annotations.Nullable;

/**
 * Sends forced dust to one player. The method is looked up at run time, because 26.3 changed how a
 * particle's spread and speed are given. Whatever follows the count is zero for us.
 */
final class Particles {
  private static final List<Class<?>> LEADING =
      List.of(
          ServerPlayer.class,
          ParticleOptions.class,
          boolean.class,
          boolean.class,
          double.class,
          double.class,
          double.class,
          int.class);

  static final Particles OF_GAME = new Particles(ServerLevel.class);

  private final @Nullable Method method;

  Particles(Class<? extends ServerLevel> levelClass) {
    method =
        Arrays.stream(levelClass.getMethods())
            .filter(Particles::fits)
            .min(Comparator.comparingInt(Method::getParameterCount))
            .orElse(null);
  }

  void send(ServerLevel level, ServerPlayer player, Dot dot) {
    if (method == null) {
      throw new NoSuchMethodError("ServerLevel.sendParticles, to one player");
    }
    Vec3 at = dot.at();
    var dust = new DustParticleOptions(dot.rgb(), dot.size());
    Class<?>[] types = method.getParameterTypes();
    Object[] arguments =
        Arrays.copyOf(
            new Object[] {player, dust, true, false, at.x(), at.y(), at.z(), 1}, types.length);
    for (int i = LEADING.size(); i < types.length; i++) {
      // A float widens to a double where one is wanted.
      arguments[i] = types[i].isEnum() ? types[i].getEnumConstants()[0] : Float.valueOf(0);
    }
    try {
      method.invoke(level, arguments);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("Cannot call " + method, failure);
    }
  }

  private static boolean fits(Method method) {
    List<Class<?>> types = List.of(method.getParameterTypes());
    return method.getName().equals("sendParticles")
        && types.size() >= LEADING.size()
        && types.subList(0, LEADING.size()).equals(LEADING)
        && types.subList(LEADING.size(), types.size()).stream()
            .allMatch(type -> type == double.class || type == float.class || type.isEnum());
  }
}
