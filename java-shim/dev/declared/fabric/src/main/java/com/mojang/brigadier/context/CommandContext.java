package com.mojang.brigadier.context;

public class CommandContext<S> {
  public S getSource() {
    throw new UnsupportedOperationException();
  }
}
