package dev.tntaim.engine;

/** Every cell from {@code from} to {@code to}, both included. */
public record CellRange(Cell from, Cell to) {}
