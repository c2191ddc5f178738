package com.mojang.brigadier.builder;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.suggestion.SuggestionProvider;

public class RequiredArgumentBuilder<S, T>
    extends ArgumentBuilder<S, RequiredArgumentBuilder<S, T>> {
  private SuggestionProvider<S> suggestions;

  public static <S, T> RequiredArgumentBuilder<S, T> argument(String name, ArgumentType<T> type) {
    return new RequiredArgumentBuilder<>();
  }

  public RequiredArgumentBuilder<S, T> suggests(SuggestionProvider<S> provider) {
    suggestions = provider;
    return this;
  }

  public SuggestionProvider<S> getSuggestionsProvider() {
    return suggestions;
  }

  @Override
  protected RequiredArgumentBuilder<S, T> getThis() {
    return this;
  }
}
