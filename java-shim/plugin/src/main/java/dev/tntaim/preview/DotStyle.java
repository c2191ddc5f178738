package dev.tntaim.preview;

/**
 * What a dot means. The colours are Okabe and Ito's, which stay apart for colour-blind eyes; marks
 * differ in shape as well.
 */
public enum DotStyle {
  HIT(0x56B4E9),
  MISS(0xD55E00),
  /** A flight that has no target to hit or miss. */
  FLIGHT(0xFFFFFF),
  /** Flight through terrain that is not loaded. */
  UNCHECKED(0x808080),
  TARGET(0xF0E442),
  CANNON(0x009E73),
  /** What really happened, beside a prediction. */
  REAL(0xCC79A7),
  SCATTER(0x0072B2);

  private final int rgb;

  DotStyle(int rgb) {
    this.rgb = rgb;
  }

  public int rgb() {
    return rgb;
  }
}
