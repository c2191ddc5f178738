package dev.tntaim.command.building;

import dev.tntaim.command.Phrases;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.operation.Plan;
import dev.tntaim.session.Call;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Cell;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts cannons into the world: one at a time for the whole server, and so many blocks a tick. */
final class Placer {
  private final AtomicBoolean busy = new AtomicBoolean();

  /**
   * Places what is not right yet, and fills the containers that are empty.
   *
   * @param replace other blocks may be destroyed
   */
  void place(Project project, boolean replace) throws IOException {
    Call call = project.call();
    project.checkPlace();
    List<Plan.Mistake> mistakes = project.mistakes();
    List<Plan.Mistake> occupied =
        mistakes.stream()
            .filter(one -> one.kind() == Plan.Fault.WRONG || one.kind() == Plan.Fault.IN_THE_WAY)
            .toList();
    if (!replace && !occupied.isEmpty()) {
      throw new Refusal(
          Message.of("placing.occupied")
              .with("count", occupied.size())
              .with("place", Phrases.place(occupied.getFirst().cell()))
              .with("replace", Link.running("placing.replace", "build place replace")));
    }
    List<Plan.Block> blocks = toPlace(project.plan(), mistakes);
    checkClearOf(call.pose(), blocks);
    if (!busy.compareAndSet(false, true)) {
      throw new Refusal("placing.busy");
    }
    try {
      project.keep();
      call.services()
          .host()
          .log()
          .info(
              "%s places the cannon %s at %s in %s."
                  .formatted(
                      call.sender().name(),
                      project.chosen().name(),
                      Phrases.place(project.plan().bounds().from()),
                      project.world().name()));
      inTurns(call, project.world(), blocks);
    } finally {
      busy.set(false);
    }
    List<Plan.Mistake> left = project.mistakes();
    if (left.isEmpty()) {
      project.finish();
    } else {
      call.say(
          Stream.concat(Stream.of(Message.of("placing.partly")), BuildPhrases.tasks(left).stream())
              .toList());
    }
  }

  /** Water comes last, so that none runs out of a cannon that is left unfinished. */
  private static List<Plan.Block> toPlace(Plan plan, List<Plan.Mistake> mistakes) {
    Map<Cell, Plan.Block> blocks = new LinkedHashMap<>();
    mistakes.forEach(
        one -> blocks.put(one.cell(), new Plan.Block(one.cell(), "air", "", List.of())));
    for (Plan.Block block : plan.blocks()) {
      // What comes by itself does not, where nothing is updated.
      if (blocks.containsKey(block.cell())
          || block.item().isEmpty()
          || !block.contents().isEmpty()) {
        blocks.put(block.cell(), block);
      }
    }
    return blocks.values().stream()
        .sorted(Comparator.comparing(block -> block.state().startsWith("water[")))
        .toList();
  }

  private static void checkClearOf(@Nullable Pose pose, List<Plan.Block> blocks) {
    List<Cell> body = pose == null ? List.of() : List.of(pose.feet().cell(), pose.eyes().cell());
    if (blocks.stream()
        .anyMatch(block -> body.contains(block.cell()) && !block.state().equals("air"))) {
      throw new Refusal("placing.standing_in");
    }
  }

  private static void inTurns(Call call, HostWorld world, List<Plan.Block> blocks) {
    int most = call.config().build().blocksPerTick();
    for (int from = 0; from < blocks.size(); from += most) {
      List<Plan.Block> part = blocks.subList(from, Math.min(blocks.size(), from + most));
      Executor nextTick =
          task ->
              call.services()
                  .host()
                  .scheduler()
                  .atChunk(world, part.getFirst().cell().chunk(), 1, task);
      call.awaitServer(
          CompletableFuture.runAsync(() -> part.forEach(world.terrain()::place), nextTick));
    }
  }
}
