package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.engine.Live;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import dev.tntaim.session.Call;
import dev.tntaim.session.Lane;
import dev.tntaim.session.Services;
import dev.tntaim.session.Sessions;
import dev.tntaim.session.SharedWork;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.incendo.cloud.Command;
import org.incendo.cloud.CommandManager;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.exception.CommandParseException;
import org.incendo.cloud.exception.NoPermissionException;
import org.incendo.cloud.execution.CommandExecutionHandler;
import org.incendo.cloud.execution.ExecutionCoordinator;
import org.incendo.cloud.internal.CommandRegistrationHandler;
import org.incendo.cloud.parser.standard.StringParser;
import org.incendo.cloud.suggestion.Suggestion;
import org.incendo.cloud.suggestion.SuggestionProcessor;
import org.incendo.cloud.suggestion.SuggestionProvider;

/** The one command tree, for every server. It parses on the caller's thread and works on others. */
public final class CommandTree {
  private static final String ROOT = "tntaim";
  private static final String NAME = "name";
  private static final String REST = "rest";

  /** The work of a command, given its word called "name" and the rest of its line. */
  @FunctionalInterface
  private interface Action {
    void run(Call call, String name, String rest) throws IOException;
  }

  private final Services services;
  private final Sessions sessions;
  private final Completions completions;
  private final Switches switches;
  private final CommandManager<Sender> manager = new Manager();

  public CommandTree(Services services, Sessions sessions) {
    this.services = services;
    this.sessions = sessions;
    completions = new Completions(sessions);
    switches = new Switches(services, sessions);
    manager.suggestionProcessor(SuggestionProcessor.passThrough());
    addAiming();
    addPredicting();
    addCannons();
    addRealShots();
    addHousekeeping();
  }

  private void addAiming() {
    Command.Builder<Sender> aim = command("aim", Permission.AIM);
    add(aim, context -> aimAtSight(context.sender()));
    add(
        aim.required(rest((sender, before) -> Completions.place(before))),
        main((call, name, rest) -> Aiming.at(call, Coordinates.parse(rest, call).target())));
    add(
        command("aim", Permission.FOLLOW).literal("follow"),
        context -> switches.toggle(context.sender(), Lane.MAIN, Following.NAME, Following::run));
  }

  private void aimAtSight(Sender sender) {
    if (!(sender instanceof Viewer player)) {
      throw new Refusal("aim.console");
    }
    Gaze gaze = Gaze.of(player, services.config().aim().lookDistance());
    sessions.start(sender, Lane.MAIN, "aim", call -> Aiming.atSight(call, gaze));
  }

  private void addPredicting() {
    add(
        command("set", Permission.SET).required(rest(completions::dialValues)),
        main((call, name, rest) -> Predicting.set(call, rest)));
    add(command("predict", Permission.PREDICT), main((call, n, r) -> Predicting.predict(call)));
    add(command("spread", Permission.SPREAD), main((call, n, r) -> Predicting.spread(call)));

    Command.Builder<Sender> blast = command("blast", Permission.BLAST);
    add(blast, main((call, name, rest) -> Predicting.blast(call)));
    add(
        blast.required(rest((sender, before) -> before.size() < 3 ? List.of("~") : List.of())),
        main((call, name, rest) -> Predicting.blastAt(call, rest)));

    Command.Builder<Sender> table = command("table", Permission.TABLE);
    addWithOrWithout(
        table, rest(completions::dialValues), main((call, name, rest) -> Tables.run(call, rest)));
    add(
        table.literal("page").required(name(sender -> List.of())),
        aside((call, page, rest) -> Tables.page(call, page)));
  }

  private void addCannons() {
    CommandComponent.Builder<Sender, String> any =
        name(sender -> completions.cannons(sender, Armoury.Source.values()));
    addWithOrWithout(
        command("use", Permission.USE).required(any),
        rest((sender, before) -> Completions.placement(before)),
        main(Choosing::use));
    add(command("list", Permission.LIST), aside((call, name, rest) -> Keeping.list(call)));
    add(
        command("forget", Permission.FORGET)
            .required(
                name(
                    sender ->
                        completions.cannons(sender, Armoury.Source.OWN, Armoury.Source.SHARED))),
        main((call, name, rest) -> Keeping.forget(call, name)));
    add(
        command("share", Permission.SHARE).required(ownCannon()),
        main((call, name, rest) -> Keeping.share(call, name)));

    Command.Builder<Sender> edit = command("edit", Permission.LEARN).required(any);
    add(edit.literal("rename").required(group("")), main(Keeping::rename));
    add(edit.literal("range").required(group(".count", ".tick")), main(Keeping::range));
    add(edit.literal("switches").required(group(".count")), main(Keeping::switches));

    Command.Builder<Sender> imports = command("import", Permission.IMPORT);
    add(imports, aside((call, name, rest) -> Importing.list(call)));
    add(
        imports.required(rest(completions::importFiles)),
        main((call, name, rest) -> Importing.run(call, rest)));
  }

  private void addRealShots() {
    add(command("fire", Permission.FIRE), main((call, name, rest) -> Firing.run(call)));
    SharedWork<LiveView.Seen, Live> runs = new SharedWork<>();
    add(
        command("live", Permission.LIVE),
        context ->
            switches.toggle(
                context.sender(), Lane.LIVE, LiveView.NAME, call -> LiveView.run(call, runs)));
    add(
        command("learn", Permission.LEARN).required(ownCannon()),
        in(Lane.RECORDING, (call, name, rest) -> Learning.run(call, name)));
    addWithOrWithout(
        command("selftest", Permission.SELFTEST),
        rest((sender, before) -> List.of()),
        in(Lane.RECORDING, (call, name, rest) -> SelfTesting.run(call, rest)));

    Command.Builder<Sender> trace = command("trace", Permission.TRACE);
    add(trace, in(Lane.RECORDING, (call, name, rest) -> Tracing.run(call)));
    add(trace.literal("next"), stepping((call, name, rest) -> Tracing.step(call, 1)));
    add(trace.literal("back"), stepping((call, name, rest) -> Tracing.step(call, -1)));
    add(
        trace.literal("tick").required(name(sender -> List.of())),
        stepping((call, tick, rest) -> Tracing.show(call, Typed.wholeNumber(tick))));
    add(trace.literal("export"), main((call, name, rest) -> Tracing.export(call)));
  }

  private void addHousekeeping() {
    Command.Builder<Sender> clear = command("clear", Permission.CLEAR);
    add(clear, context -> switches.clear(context.sender(), false));
    add(clear.literal("cannon"), context -> switches.clear(context.sender(), true));
    add(command("status", Permission.STATUS), aside((call, name, rest) -> Status.show(call)));
    add(command("reload", Permission.RELOAD), context -> switches.reload(context.sender()));

    Command.Builder<Sender> help = command("help", Permission.HELP);
    add(help, aside((call, name, rest) -> Help.overview(call)));
    add(help.required(name(Help::commandsOf)), aside((call, name, r) -> Help.about(call, name)));
  }

  public void execute(Sender sender, String arguments) {
    List<String> words = Typed.words(arguments.replace('　', ' '));
    String line = ROOT + " " + (words.isEmpty() ? "help" : String.join(" ", words));
    var unused =
        manager
            .commandExecutor()
            .executeCommand(sender, line)
            .whenComplete(
                (result, failure) -> {
                  if (failure != null) {
                    RuntimeException why = explain(sender, line, failure);
                    sessions.anywhere(
                        sender,
                        call -> {
                          throw why;
                        });
                  }
                });
  }

  private static RuntimeException explain(Sender sender, String line, Throwable failure) {
    List<String> words = Typed.words(line);
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal refusal) {
        return refusal;
      }
      if (cause instanceof NoPermissionException && line.equalsIgnoreCase(ROOT + " aim follow")) {
        return Help.denied(Permission.FOLLOW);
      }
      if (cause instanceof CommandParseException) {
        return Help.mistyped(sender, words.get(1));
      }
    }
    return new CompletionException(failure);
  }

  public List<String> complete(Sender sender, String arguments) {
    completions.renew(sender);
    String line = ROOT + " " + arguments.replaceAll("[\\s　]+", " ").stripLeading();
    String begun = line.substring(line.lastIndexOf(' ') + 1);
    return manager.suggestionFactory().suggestImmediately(sender, line).list().stream()
        .map(Suggestion::suggestion)
        .filter(word -> word.regionMatches(true, 0, begun, 0, begun.length()))
        .distinct()
        .toList();
  }

  private Command.Builder<Sender> command(String word, Permission permission) {
    return manager.commandBuilder(ROOT).literal(word).permission(permission.name());
  }

  private void add(Command.Builder<Sender> command, CommandExecutionHandler<Sender> handler) {
    manager.command(command.handler(handler));
  }

  private void addWithOrWithout(
      Command.Builder<Sender> command,
      CommandComponent.Builder<Sender, String> last,
      CommandExecutionHandler<Sender> handler) {
    add(command, handler);
    add(command.required(last), handler);
  }

  private CommandExecutionHandler<Sender> main(Action action) {
    return in(Lane.MAIN, action);
  }

  private CommandExecutionHandler<Sender> in(Lane lane, Action action) {
    return context ->
        sessions.start(context.sender(), lane, nameOf(context), work(context, action));
  }

  /** Stepping through a trace computes nothing, and takes many clicks. */
  private CommandExecutionHandler<Sender> stepping(Action action) {
    return context ->
        sessions.startUncounted(
            context.sender(), Lane.MAIN, nameOf(context), work(context, action));
  }

  private CommandExecutionHandler<Sender> aside(Action action) {
    return context -> sessions.aside(context.sender(), work(context, action));
  }

  private static String nameOf(CommandContext<Sender> context) {
    return context.command().components().get(1).name();
  }

  private static Sessions.Work work(CommandContext<Sender> context, Action action) {
    String name = context.<String>optional(NAME).orElse("");
    String rest = context.<String>optional(REST).orElse("");
    return call -> action.run(call, name, rest);
  }

  private CommandComponent.Builder<Sender, String> ownCannon() {
    return name(sender -> completions.cannons(sender, Armoury.Source.OWN));
  }

  private CommandComponent.Builder<Sender, String> group(String... suffixes) {
    return restInContext(
        (context, before) ->
            before.isEmpty()
                ? completions.groups(context.sender(), context.get(NAME), suffixes)
                : List.of());
  }

  private static CommandComponent.Builder<Sender, String> name(
      Function<Sender, List<String>> offers) {
    return CommandComponent.<Sender, String>builder(NAME, StringParser.stringParser())
        .suggestionProvider(
            SuggestionProvider.blockingStrings((context, input) -> offers.apply(context.sender())));
  }

  /** The rest of the line. The offers are for its last word, given the words before that. */
  private static CommandComponent.Builder<Sender, String> rest(
      BiFunction<Sender, List<String>, List<String>> offers) {
    return restInContext((context, before) -> offers.apply(context.sender(), before));
  }

  private static CommandComponent.Builder<Sender, String> restInContext(
      BiFunction<CommandContext<Sender>, List<String>, List<String>> offers) {
    return CommandComponent.<Sender, String>builder(REST, StringParser.greedyStringParser())
        .suggestionProvider(
            SuggestionProvider.blockingStrings(
                (context, input) -> {
                  String typed = input.remainingInput();
                  String before = typed.substring(0, typed.lastIndexOf(' ') + 1);
                  return offers.apply(context, Typed.words(before));
                }));
  }

  private static final class Manager extends CommandManager<Sender> {
    Manager() {
      super(
          ExecutionCoordinator.simpleCoordinator(),
          CommandRegistrationHandler.nullCommandRegistrationHandler());
    }

    @Override
    public boolean hasPermission(Sender sender, String permission) {
      return permission.isEmpty() || Permission.valueOf(permission).isHeldBy(sender);
    }
  }
}
