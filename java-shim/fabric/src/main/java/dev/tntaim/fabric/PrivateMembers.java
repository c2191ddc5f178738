package dev.tntaim.fabric;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.item.PrimedTnt;
import net.minecraft.world.level.block.state.BlockState;

/** What the game has no public call for. From 26.1 its names are not obfuscated. */
final class PrivateMembers {
  private static final Field POWER = field(PrimedTnt.class, "explosionPower");
  private static final Field BLOCK = field(FallingBlockEntity.class, "blockState");

  private PrivateMembers() {}

  static float power(PrimedTnt tnt) {
    return (Float) reflect(() -> POWER.get(tnt));
  }

  static void setPower(PrimedTnt tnt, float power) {
    set(POWER, tnt, power);
  }

  static void setBlock(FallingBlockEntity falling, BlockState block) {
    set(BLOCK, falling, block);
  }

  /** Whether it has been empty for as long as its owner lets it tick. */
  static boolean isPaused(MinecraftServer server) {
    return reflect(
        () -> {
          Method limit = MinecraftServer.class.getDeclaredMethod("pauseWhenEmptySeconds");
          limit.setAccessible(true);
          int seconds = (Integer) limit.invoke(server);
          return seconds > 0
              && field(MinecraftServer.class, "emptyTicks").getInt(server) >= 20 * seconds;
        });
  }

  private static Field field(Class<?> owner, String name) {
    Field field = reflect(() -> owner.getDeclaredField(name));
    field.setAccessible(true);
    return field;
  }

  private static void set(Field field, Object owner, Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException denied) {
      throw new LinkageError(denied.toString(), denied);
    }
  }

  private interface Reflection<T> {
    T get() throws ReflectiveOperationException;
  }

  private static <T> T reflect(Reflection<T> reflection) {
    try {
      return reflection.get();
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError(missing.toString(), missing);
    }
  }
}
