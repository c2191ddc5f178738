package dev.tntaim.api;

import java.util.concurrent.CompletableFuture;

/** The example in docs/library.md. */
final class RangeFinder {
  private RangeFinder() {}

  static CompletableFuture<String> advise(TntAimApi tntaim, String world, Point target) {
    CannonScene cannon = CannonScene.of("shaft").at(0, 64, 0, CannonScene.Direction.SOUTH);
    return tntaim
        .solve(world, cannon, target, 2)
        .thenApply(
            answer -> {
              if (!answer.reachable()) {
                return answer.reason().orElseThrow().message();
              }
              Solutions.Solution best = answer.best().getFirst();
              return best.setting() + " hits " + Math.round(100 * best.hitChance()) + "%";
            });
  }
}
