package dev.tntaim.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * A setting: values for some or all of a cannon's dials. Start from {@link #DEFAULTS}.
 *
 * @param asTyped by dial, as a player types them
 */
public record DialValues(Map<String, String> asTyped) {
  /** It names no dial, so each keeps its default. */
  public static final DialValues DEFAULTS = new DialValues(Map.of());

  private static final String MODE = "mode";

  public DialValues {
    asTyped = Collections.unmodifiableMap(new LinkedHashMap<>(asTyped));
  }

  /** A count, or a time in game ticks. */
  public DialValues with(String dial, int value) {
    return withText(dial, Integer.toString(value));
  }

  public DialValues withMode(String name) {
    return withText(MODE, name);
  }

  /**
   * A count, or a time in game ticks.
   *
   * @throws NoSuchElementException if this names no such dial
   * @throws NumberFormatException if its value is not a plain number
   */
  public int number(String dial) {
    String value = asTyped.get(dial);
    if (value == null) {
      throw new NoSuchElementException("No value for " + dial + " among " + asTyped.keySet());
    }
    return Integer.parseInt(value);
  }

  public Optional<String> mode() {
    return Optional.ofNullable(asTyped.get(MODE));
  }

  private DialValues withText(String dial, String value) {
    Map<String, String> values = new LinkedHashMap<>(asTyped);
    values.put(dial, value);
    return new DialValues(values);
  }
}
