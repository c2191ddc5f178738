package dev.tntaim.host;

import dev.tntaim.world.Cell;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.kyori.adventure.text.Component;

/**
 * A player. Compare them by {@link #id}. Call {@link #pose}, {@link #lookedAt} and {@link #show} on
 * the thread that owns the player, and the rest on any.
 */
public interface Viewer extends Sender {
  UUID id();

  Pose pose();

  /** The first block on the line of sight, through fluids. The line ends at an unloaded chunk. */
  Optional<Sight> lookedAt(double range);

  /** Sends one particle a dot to this player alone, forced so that it shows up to 512 blocks. */
  void show(List<Dot> dots);

  /**
   * Makes this player alone see that block, until the server next tells them of the cell. It does
   * nothing if they are in another world, or if the server has no such block.
   */
  void showBlock(HostWorld world, Cell cell, String state);

  void actionBar(Component text);

  /** Shows or updates this player's one boss bar; {@code share} runs from 0 to 1. */
  void showProgress(Component title, float share);

  void hideProgress();
}
