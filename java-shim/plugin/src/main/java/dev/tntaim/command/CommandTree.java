package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.command.aim.AimCommand;
import dev.tntaim.command.aim.DesignCommand;
import dev.tntaim.command.aim.FollowCommand;
import dev.tntaim.command.aim.PredictCommands;
import dev.tntaim.command.aim.SiteCommand;
import dev.tntaim.command.aim.TableCommand;
import dev.tntaim.command.building.BuildCommand;
import dev.tntaim.command.cannon.EditCommand;
import dev.tntaim.command.cannon.ImportCommand;
import dev.tntaim.command.cannon.KnownNames;
import dev.tntaim.command.cannon.SavedCannonCommands;
import dev.tntaim.command.cannon.ScanCommand;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.command.server.StatusCommand;
import dev.tntaim.command.shot.FireCommand;
import dev.tntaim.command.shot.LearnCommand;
import dev.tntaim.command.shot.LiveCommand;
import dev.tntaim.command.shot.SelfTestCommand;
import dev.tntaim.command.shot.TraceCommand;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Sender;
import dev.tntaim.preview.ShownBlocks;
import dev.tntaim.session.Services;
import dev.tntaim.session.Sessions;
import dev.tntaim.text.Refusal;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.incendo.cloud.CommandManager;
import org.incendo.cloud.exception.CommandParseException;
import org.incendo.cloud.exception.NoPermissionException;
import org.incendo.cloud.execution.ExecutionCoordinator;
import org.incendo.cloud.internal.CommandRegistrationHandler;
import org.incendo.cloud.suggestion.Suggestion;
import org.incendo.cloud.suggestion.SuggestionProcessor;

/** The one command tree, for every server. It parses on the caller's thread and works on others. */
public final class CommandTree {
  static final String ROOT = "tntaim";

  private final Sessions sessions;
  private final KnownNames names;
  private final CommandManager<Sender> manager = new Manager();

  public CommandTree(Services services, Sessions sessions, ShownBlocks shown) {
    this.sessions = sessions;
    names = new KnownNames(services, sessions);
    manager.suggestionProcessor(SuggestionProcessor.passThrough());
    Commands commands = new Commands(manager, services, sessions);
    AimCommand.register(commands, names);
    DesignCommand.register(commands);
    SiteCommand.register(commands);
    FollowCommand.register(commands);
    BuildCommand.register(commands, shown);
    PredictCommands.register(commands, names);
    TableCommand.register(commands, names);
    UseCommand.register(commands, names);
    SavedCannonCommands.register(commands, names);
    EditCommand.register(commands, names);
    ImportCommand.register(commands, names);
    FireCommand.register(commands);
    LiveCommand.register(commands);
    LearnCommand.register(commands, names);
    ScanCommand.register(commands, names);
    SelfTestCommand.register(commands);
    TraceCommand.register(commands);
    ToggleCommands.register(commands);
    StatusCommand.register(commands);
    Help.register(commands);
  }

  public void execute(Sender sender, String arguments) {
    // The command line takes a share code in place of a file.
    String typed = spaced(arguments).strip().replaceFirst("(?i)^import (?=#)", "paste ");
    String line = ROOT + " " + (typed.isEmpty() ? "help" : typed);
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
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal || cause instanceof EngineException) {
        return (RuntimeException) cause;
      }
      if (cause instanceof NoPermissionException
          && line.matches("(?i)" + ROOT + " aim follow( .*)?")) {
        return Help.denied(Permission.FOLLOW);
      }
      if (cause instanceof NoPermissionException
          && line.matches("(?i)" + ROOT + " build place( .*)?")) {
        return Help.denied(Permission.PLACE);
      }
      // An argument's own refusal comes before the usage.
      if (cause instanceof CommandParseException
          && !(cause.getCause() instanceof Refusal
              || cause.getCause() instanceof EngineException)) {
        return Help.mistyped(sender, Arguments.words(line).get(1));
      }
    }
    return new CompletionException(failure);
  }

  public List<String> complete(Sender sender, String arguments) {
    names.renew(sender);
    String line = ROOT + " " + spaced(arguments).stripLeading();
    String begun = line.substring(line.lastIndexOf(' ') + 1);
    return manager.suggestionFactory().suggestImmediately(sender, line).list().stream()
        .map(Suggestion::suggestion)
        .filter(word -> word.regionMatches(true, 0, begun, 0, begun.length()))
        .distinct()
        .toList();
  }

  private static String spaced(String arguments) {
    return arguments.replaceAll("[\\s　]+", " ");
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
