package dev.tntaim.world;

/** Whose physics a server has. Folia and Paper's other forks count as Paper, Fabric as vanilla. */
public enum ServerKind {
  VANILLA,
  SPIGOT,
  PAPER
}
