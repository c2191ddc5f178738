package dev.tntaim.cannon;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How shots scatter about a point. A radius is infinite if too many shots never end.
 *
 * @param hitChance the share that ends within the tolerance, from 0 to 1
 */
public record Scatter(double hitChance, double radius50, double radius95) {
  /** JSON has no infinity, so null stands for it. */
  public static Scatter of(double hitChance, @Nullable Double radius50, @Nullable Double radius95) {
    return new Scatter(
        hitChance,
        Objects.requireNonNullElse(radius50, Double.POSITIVE_INFINITY),
        Objects.requireNonNullElse(radius95, Double.POSITIVE_INFINITY));
  }
}
