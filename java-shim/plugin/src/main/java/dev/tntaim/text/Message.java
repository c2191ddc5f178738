package dev.tntaim.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Something to say, in no language yet.
 *
 * @param args each is a message, a {@link Link}, a {@link Term}, an engine's diagnostic, a {@link
 *     Series} of those, or else plain text
 */
public record Message(String key, Map<String, Object> args) {
  /**
   * Several things in a row.
   *
   * @param separator the key of what stands between them
   */
  public record Series(String separator, List<?> items) {}

  public Message {
    args = Map.copyOf(args);
  }

  public static Message of(String key) {
    return new Message(key, Map.of());
  }

  /** A value as it is. */
  public static Message just(Object value) {
    return of("just").with("value", value);
  }

  public static Message commas(List<?> items) {
    return just(new Series("between.items", items));
  }

  public static Message spaces(List<?> items) {
    return just(new Series("between.words", items));
  }

  public Message with(String name, Object value) {
    Map<String, Object> more = new HashMap<>(args);
    more.put(name, value);
    return new Message(key, more);
  }
}
