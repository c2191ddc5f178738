package dev.tntaim.command.building;

import dev.tntaim.Permission;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.ToggleCommands;
import dev.tntaim.host.Sender;
import dev.tntaim.operation.Plan;
import dev.tntaim.preview.ShownBlocks;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code build}: the chosen cannon's materials, a guide through its layers, and placing it. */
public final class BuildCommand {
  public static final String NAME = "build";

  private BuildCommand() {}

  public static void register(Commands commands, ShownBlocks shown) {
    var build = commands.named(NAME, Permission.BUILD);
    commands.add(build, context -> startGuide(commands, shown, context.sender(), Optional.empty()));
    var layer = Arguments.wholeNumber("number");
    commands.add(
        build.literal("layer").argument(layer),
        context -> startGuide(commands, shown, context.sender(), Optional.of(context.get(layer))));
    commands.request(
        build.literal("materials"),
        (call, arguments) -> call.say(BuildPhrases.materials(Project.of(call).plan())));
    commands.request(build.literal("check"), (call, arguments) -> check(Project.of(call)));
    commands.add(
        build.literal("stop"),
        context ->
            commands
                .sessions()
                .startUncounted(
                    context.sender(),
                    RequestSlot.BUILD,
                    "build stop",
                    call -> call.say(Message.of("build.stopped"))));

    Placer placer = new Placer();
    var place = commands.named(NAME, Permission.PLACE).literal("place");
    commands.request(place, RequestSlot.BUILD, (call, arguments) -> place(call, placer, false));
    commands.request(
        place.literal("replace"),
        RequestSlot.BUILD,
        (call, arguments) -> place(call, placer, true));
  }

  private static void startGuide(
      Commands commands, ShownBlocks shown, Sender sender, Optional<Integer> layer) {
    ToggleCommands.startLasting(
        commands, sender, RequestSlot.BUILD, NAME, call -> guide(call, shown, layer));
  }

  private static void guide(Call call, ShownBlocks shown, Optional<Integer> layer)
      throws IOException {
    call.playerPose();
    Project project = Project.of(call);
    project.checkPlace();
    project.keep();
    if (layer.isEmpty()) {
      call.say(introduction(project));
    }
    if (new LayerGuide(project).run(shown, layer)) {
      project.finish();
    }
  }

  private static List<Message> introduction(Project project) {
    Call call = project.call();
    Plan plan = project.plan();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("build.begun")
            .with("name", project.chosen().name())
            .with("from", Phrases.place(plan.bounds().from()))
            .with("to", Phrases.place(plan.bounds().to()))
            .with(
                "place",
                call.config().build().place() && call.may(Permission.PLACE)
                    ? Link.running("placing.offer", "build place")
                    : ""));
    lines.add(BuildPhrases.materials(plan));
    lines.add(Message.of("build.legend"));
    lines.addAll(Phrases.cautions(false, plan.warnings()));
    return lines;
  }

  private static void check(Project project) {
    project.checkPlace();
    List<Plan.Mistake> mistakes = project.mistakes();
    if (mistakes.isEmpty()) {
      project.finish();
      return;
    }
    long missing = mistakes.stream().filter(one -> one.kind() == Plan.Fault.MISSING).count();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("build.checked")
            .with("name", project.chosen().name())
            .with("missing", missing)
            .with("wrong", mistakes.size() - missing));
    lines.addAll(BuildPhrases.tasks(mistakes));
    project.call().say(lines);
  }

  private static void place(Call call, Placer placer, boolean replace) throws IOException {
    if (!call.config().build().place()) {
      throw new Refusal("placing.off");
    }
    placer.place(Project.of(call), replace);
  }
}
