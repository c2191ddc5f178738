package dev.tntaim.api;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The work of tntaim's commands: in one world of a server, from {@link TntAimApi#in}, or without
 * one, from {@link Standalone#calculator}. Futures behave as those of {@link TntAimApi} do.
 */
public interface Calculator {
  /** Checks a cannon, and lists its dials. */
  CompletableFuture<CannonInfo> describe(CannonScene cannon);

  /** Runs one setting, without the random priming kicks. */
  CompletableFuture<Shot> predict(CannonScene cannon, DialValues dials, ShotOptions options);

  /** Finds the best settings for a target. */
  CompletableFuture<Solutions> solve(CannonScene cannon, Point target, AimOptions options);

  /** An answer for each target, in their order, from one search. */
  CompletableFuture<List<Solutions>> solveEach(
      CannonScene cannon, List<Point> targets, AimOptions options);

  /**
   * Fires one setting many times.
   *
   * @param target null to measure from where the shot ends without kicks
   * @param radius how near counts as a hit, in blocks
   * @param shots up to 100,000
   */
  CompletableFuture<ShotSpread> spread(
      CannonScene cannon,
      DialValues dials,
      @Nullable Point target,
      double radius,
      int shots,
      ShotOptions options);

  /** Runs every setting that has the held values. More than 10,000 are refused. */
  CompletableFuture<SettingTable> table(CannonScene cannon, DialValues held, ShotOptions options);

  /** What all the blasts of one shot would break. */
  CompletableFuture<BlastDamage> blast(CannonScene cannon, DialValues dials, ShotOptions options);

  /**
   * What one TNT, with its feet at this point, would break. It needs a server's world.
   *
   * @param power 4 for ordinary TNT
   */
  CompletableFuture<BlastDamage> blast(Point feet, float power);

  /** Finds the cannon that is wired to a button or lever. It needs a server's world. */
  CompletableFuture<CannonInfo> scan(BlockPoint input);

  /**
   * Finds the cannon in a .litematic, .schem, .schematic or structure .nbt.
   *
   * @param corner where its lowest corner goes
   * @param input in the world's coordinates; null if the file has only one button or lever
   */
  CompletableFuture<CannonInfo> scan(
      byte[] schematic, BlockPoint corner, @Nullable BlockPoint input);

  /** Draws up a wired cannon. Without a server the ground is flat. */
  CompletableFuture<CannonDesign> design(Point target, CannonDesign.Wishes wishes);

  /**
   * Finds where to stand a cannon so that it hits.
   *
   * @param near a spot on the ground; null for anywhere
   * @param tolerance how near counts as a hit, in blocks
   */
  CompletableFuture<CannonSites> sites(
      CannonScene cannon,
      Point target,
      @Nullable Point near,
      double tolerance,
      ShotOptions options);

  /** Lists a cannon's blocks and materials. More than 20,000 blocks are refused. */
  CompletableFuture<BuildPlan> plan(CannonScene cannon, DialValues dials);

  /**
   * Makes a schematic of a cannon, with its containers filled. Nothing is saved.
   *
   * @param fileName its ending gives the format: .litematic, .schem or .nbt
   */
  CompletableFuture<BuildPlan.Schematic> export(
      CannonScene cannon, DialValues dials, String fileName);
}
