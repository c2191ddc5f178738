package com.mojang.brigadier.context;

public class CommandContext<S> {
  public S getSource() {
    throw new UnsupportedOperationException();
  }

  public <V> V getArgument(String name, Class<V> type) {
    throw new UnsupportedOperationException();
  }
}
