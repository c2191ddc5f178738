package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;

public class StringArgumentType implements ArgumentType<String> {
  public static StringArgumentType greedyString() {
    throw new UnsupportedOperationException();
  }

  public static String getString(CommandContext<?> context, String name) {
    throw new UnsupportedOperationException();
  }
}
