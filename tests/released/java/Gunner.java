import dev.tntaim.api.CannonScene;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.Shot;
import dev.tntaim.api.Solutions;
import dev.tntaim.api.TntAimApi;
import dev.tntaim.api.TntAimException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A plugin's use of the API of 3c9b5b1, which is copied in api/. Never change either. */
public final class Gunner {
  private Gunner() {}

  public static List<String> run(String world) {
    TntAimApi tntaim = TntAimApi.get().orElseThrow();
    CannonScene cannon = CannonScene.of("shaft").at(0, 64, 0, CannonScene.Direction.SOUTH);
    require(
        cannon.equals(
            new CannonScene(
                cannon.source(), new CannonScene.Stand(0, 64, 0, cannon.stand().facing(), false))));
    List<String> said = new ArrayList<>();

    Point target = new Point(0.5, 64, 60);
    Solutions answer = tntaim.solve(world, cannon, target, 2).join();
    Solutions.Solution best = answer.best().getFirst();
    require(answer.reachable() && answer.reason().isEmpty() && answer.warnings().isEmpty());
    require(best.hitChance() > 0 && best.radius95() > 0 && !best.selfDamage());
    Point end = best.end();
    require(Math.abs(best.miss() - Math.hypot(end.y() - target.y(), end.z() - target.z())) < 1e-6);
    said.add("reachable: " + answer.best().size() + " solutions");

    Shot shot = tntaim.predict(world, cannon, best.setting()).join();
    Shot.Flight flight = shot.flights().getFirst();
    require(flight.end().equals(end) && flight.dots().getLast().x() == end.x());
    require(flight.tick() == 80 + Integer.parseInt(best.setting().get("shot.tick")));
    require(shot.warnings().isEmpty());
    said.add("predicted as solved: " + flight.group() + " " + flight.event());

    said.add(tntaim.solve(world, cannon, new Point(0.5, 64, 900), 2).join().reason().get().code());
    Notice unknown = failure(tntaim.predict(world, CannonScene.of("shaf"), Map.of()));
    require(new TntAimException(new Notice("", unknown.message(), Map.of())).notice() != null);
    said.add(unknown.code() + " " + unknown.args().get("name"));
    said.add(failure(tntaim.predict(world, cannon, Map.of("powder", "3"))).code());
    return said;
  }

  private static Notice failure(CompletableFuture<?> future) {
    try {
      throw new AssertionError(future.join());
    } catch (CompletionException failure) {
      return ((TntAimException) failure.getCause()).notice();
    }
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new AssertionError();
    }
  }
}
