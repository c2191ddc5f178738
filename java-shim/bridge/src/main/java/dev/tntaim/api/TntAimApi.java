package dev.tntaim.api;

import dev.tntaim.api.internal.EngineApi;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Predicts and solves against the server's real blocks.
 *
 * <p>Every method may be called on any thread, and returns at once. A future fails with a {@link
 * TntAimException}, at the latest after 30 seconds unless it was given another limit; cancelling it
 * stops the work. It completes on a thread of the common pool, so go back to the server's scheduler
 * before touching the world. Never wait for it on a server thread: the blocks are copied there.
 */
public interface TntAimApi {
  /** Empty unless tntaim is running on this server. Ask again after a reload. */
  static Optional<TntAimApi> get() {
    return EngineApi.installed();
  }

  /**
   * Every call, with typed settings, in one world. It may be kept until tntaim is turned off.
   *
   * @param world its name, as tntaim's config.yml has it; each call looks it up anew
   */
  Calculator in(String world);

  /**
   * Runs one setting, without the random priming kicks.
   *
   * @param world its name, as tntaim's config.yml has it
   * @param setting values by dial, such as "charge.count" to "16"; the rest take their defaults
   * @return one flight for each payload
   */
  CompletableFuture<Shot> predict(String world, CannonScene cannon, Map<String, String> setting);

  /** Likewise, with options. */
  CompletableFuture<Shot> predict(
      String world, CannonScene cannon, Map<String, String> setting, ShotOptions options);

  /**
   * Finds the five settings that are likeliest to end near a target.
   *
   * @param tolerance how near counts as a hit, in blocks
   */
  CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance);

  /** Likewise, with options. */
  CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance, ShotOptions options);
}
