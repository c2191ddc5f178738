package dev.tntaim.session;

/** A player has one request under way in each slot. A new one cancels the last. */
public enum RequestSlot {
  /** Choosing, aiming and predicting. */
  MAIN,
  /** Waiting for a real shot, during which the player may aim and fire. */
  RECORDING,
  /** Guiding a builder, who may aim meanwhile. */
  BUILD,
  LIVE
}
