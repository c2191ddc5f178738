package dev.tntaim.world;

/** Every cell from {@code from} to {@code to}, both included. */
public record CellRange(Cell from, Cell to) {}
