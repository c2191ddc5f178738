package net.minecraft.network.chat;

import java.util.Map;
import java.util.TreeMap;

public final class Style {
  public static final Style EMPTY = new Style();
  private final Map<String, Object> parts = new TreeMap<>();

  public Style withColor(int rgb) {
    return with("color", Integer.toHexString(rgb));
  }

  public Style withBold(Boolean on) {
    return with("bold", on);
  }

  public Style withItalic(Boolean on) {
    return with("italic", on);
  }

  public Style withUnderlined(Boolean on) {
    return with("underlined", on);
  }

  public Style withStrikethrough(Boolean on) {
    return with("strikethrough", on);
  }

  public Style withClickEvent(ClickEvent event) {
    return with("click", event);
  }

  public Style withHoverEvent(HoverEvent event) {
    return with("hover", event);
  }

  @Override
  public String toString() {
    return parts.toString();
  }

  private Style with(String part, Object value) {
    Style next = new Style();
    next.parts.putAll(parts);
    if (value != null) {
      next.parts.put(part, value);
    }
    return next;
  }
}
