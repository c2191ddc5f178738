package com.mojang.brigadier.builder;

public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
  public static <S> LiteralArgumentBuilder<S> literal(String name) {
    throw new UnsupportedOperationException();
  }
}
