package dev.tntaim.api;

/** The place of a block. */
public record BlockPoint(int x, int y, int z) {}
