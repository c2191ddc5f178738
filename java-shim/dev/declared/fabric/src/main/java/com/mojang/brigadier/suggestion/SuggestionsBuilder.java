package com.mojang.brigadier.suggestion;

import java.util.concurrent.CompletableFuture;

public class SuggestionsBuilder {
  public int getStart() {
    throw new UnsupportedOperationException();
  }

  public String getRemaining() {
    throw new UnsupportedOperationException();
  }

  public SuggestionsBuilder createOffset(int start) {
    throw new UnsupportedOperationException();
  }

  public SuggestionsBuilder suggest(String text) {
    throw new UnsupportedOperationException();
  }

  public CompletableFuture<Suggestions> buildFuture() {
    throw new UnsupportedOperationException();
  }
}
