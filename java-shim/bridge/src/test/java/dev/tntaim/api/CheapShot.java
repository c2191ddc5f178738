package dev.tntaim.api;

import java.util.concurrent.CompletableFuture;

/** An example in docs/library.md. */
final class CheapShot {
  private CheapShot() {}

  static CompletableFuture<Integer> cheapestDamage(Calculator world, Point target) {
    CannonScene cannon = CannonScene.of("shaft");
    AimOptions cheap =
        AimOptions.defaults()
            .withTolerance(5)
            .withBounds("shot.tick", 20, 60)
            .withPrefer(AimOptions.Prefer.TNT);
    return world
        .solve(cannon, target, cheap)
        .thenApply(answer -> answer.best().getFirst().dials())
        .thenCompose(dials -> world.blast(cannon, dials, ShotOptions.DEFAULT))
        .thenApply(BlastDamage::certain);
  }
}
