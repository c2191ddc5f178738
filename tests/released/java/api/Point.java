package dev.tntaim.api;

/** A place in a world. An entity's is that of its feet. */
public record Point(double x, double y, double z) {}
