package net.minecraft.network.chat;

import java.util.ArrayList;
import java.util.List;

public final class MutableComponent implements Component {
  private final String text;
  private final List<Component> children = new ArrayList<>();
  private Style style = Style.EMPTY;

  MutableComponent(String text) {
    this.text = text;
  }

  public MutableComponent append(Component child) {
    children.add(child);
    return this;
  }

  public MutableComponent setStyle(Style next) {
    style = next;
    return this;
  }

  @Override
  public String toString() {
    return text + style + children;
  }
}
