package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.config.Config;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Adds a command that takes a target: a typed one, or else the block that is looked at. */
final class Aiming {
  /** The work of such a command. There is one target, unless the words list several. */
  @FunctionalInterface
  interface Action {
    void run(Call call, List<Target> targets, AimWords words) throws IOException;
  }

  private Aiming() {}

  static void register(
      Commands commands,
      Permission permission,
      Set<AimWords.Flag> flags,
      Arguments.Offers dials,
      Action action) {
    String name = Phrases.word(permission);
    var argument = AimWords.argument(commands.services(), flags, dials);
    commands.add(
        commands.named(name, permission).argument(argument),
        context -> {
          Sender sender = context.sender();
          AimWords words = Arguments.given(context, argument).orElseGet(AimWords::new);
          Function<Call, List<Target>> targets =
              words.hasTarget()
                  ? call -> words.targetsIn(cannonsWorld(call))
                  : inSight(sender, name, words, commands.services().config());
          commands
              .sessions()
              .start(
                  sender,
                  RequestSlot.MAIN,
                  name,
                  call -> action.run(call, targets.apply(call), words));
        });
  }

  /** The console's may be any. */
  static HostWorld cannonsWorld(Call call) {
    ChosenCannon chosen = call.session().chosen();
    return call.pose() == null && chosen != null ? call.use(chosen.world()) : call.world();
  }

  /** Call on the thread that owns the sender. */
  private static Function<Call, List<Target>> inSight(
      Sender sender, String name, AimWords words, Config config) {
    if (!(sender instanceof Viewer player)) {
      throw new Refusal(Message.of("aim.console").with("command", name));
    }
    int distance = config.aim().lookDistance();
    Gaze gaze = Gaze.of(player, distance);
    return call -> {
      call.use(gaze.pose().world());
      Message none = Message.of("aim.no_block").with("max", distance).with("command", name);
      Optional<Target> target = words.isToBreach() ? gaze.block() : gaze.target();
      return List.of(target.orElseThrow(() -> new Refusal(none)));
    };
  }
}
