package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;

public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
  /** For tests to run, as is {@link #next}. Brigadier has no such fields. */
  public Command<S> command;

  public ArgumentBuilder<S, ?> next;

  protected abstract T getThis();

  public T then(ArgumentBuilder<S, ?> argument) {
    next = argument;
    return getThis();
  }

  public T executes(Command<S> action) {
    command = action;
    return getThis();
  }
}
