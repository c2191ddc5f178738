package dev.tntaim.command.shot;

import dev.tntaim.Permission;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.config.Config;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Host;
import dev.tntaim.operation.FiringPlan;
import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** {@code fire}: spawns the current setting for real. */
public final class FireCommand {
  private FireCommand() {}

  public static void register(Commands commands) {
    commands.request(commands.named("fire", Permission.FIRE), (call, arguments) -> run(call));
  }

  private static void run(Call call) throws IOException {
    Config.Fire allowed = call.config().fire();
    if (!allowed.enabled()) {
      throw new Refusal("fire.off");
    }
    if (call.session().chosen() == null) {
      throw new Refusal("fire.no_cannon");
    }
    ChosenCannon chosen = UseCommand.current(call);
    if (chosen.cannon().machine()) {
      throw new Refusal("fire.machine");
    }
    long seed = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    TerrainSource terrain = call.terrain(chosen.world());
    FiringPlan shot =
        call.compute(
            call.operations()
                .fire(terrain, chosen.cannon(), chosen.setting(), seed, call.options()));
    List<PlannedSpawn> plan = shot.spawns();
    if (plan.isEmpty() || plan.size() > allowed.maxEntities()) {
      throw new Refusal(
          Message.of("fire.too_many")
              .with("count", plan.size())
              .with("max", allowed.maxEntities()));
    }
    Host host = call.services().host();
    host.log()
        .info(
            String.format(
                Locale.ROOT,
                "%s fired %s: %d entities at %s in %s.",
                call.sender().name(),
                chosen.name(),
                plan.size(),
                Phrases.place(plan.getFirst().position()),
                chosen.world().name()));
    Spawner spawner = new Spawner(host.scheduler(), chosen.world(), plan);
    // A newer request ends this wait but not the spawning: half a shot can blow up the cannon.
    call.await(spawner.launch());
    String done =
        shot.held() ? "fire.held" : shot.payloadOnly() ? "fire.payload_only" : "fire.done";
    List<Message> lines = new ArrayList<>(Phrases.gameRules(chosen.world()));
    lines.addFirst(
        Message.of(spawner.refused() == 0 ? done : "fire.refused")
            .with("name", chosen.name())
            .with("count", plan.size())
            .with("refused", spawner.refused()));
    call.say(lines);
  }
}
