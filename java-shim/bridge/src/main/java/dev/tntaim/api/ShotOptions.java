package dev.tntaim.api;

/** How a shot is run. Start from {@link #DEFAULT}. */
public final class ShotOptions {
  /** Blasts break blocks, as in the game. */
  public static final ShotOptions DEFAULT = new ShotOptions(false);

  private final boolean intact;

  private ShotOptions(boolean intact) {
    this.intact = intact;
  }

  /** Every block stays in place, whatever blasts would break, as in a protected region. */
  public boolean intact() {
    return intact;
  }

  public ShotOptions withIntact(boolean on) {
    return new ShotOptions(on);
  }
}
