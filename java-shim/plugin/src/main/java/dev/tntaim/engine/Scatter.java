package dev.tntaim.engine;

/**
 * How shots scatter about a point. A radius is infinite if too many shots never end.
 *
 * @param hitChance the share that ends within the tolerance, from 0 to 1
 */
public record Scatter(double hitChance, double radius50, double radius95) {}
