package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.host.Sender;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.session.Services;
import dev.tntaim.session.Sessions;
import java.io.IOException;
import org.incendo.cloud.Command;
import org.incendo.cloud.CommandManager;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.execution.CommandExecutionHandler;
import org.incendo.cloud.parser.flag.CommandFlag;

/** Where each command adds itself to the tree, and says how its work is to be run. */
public record Commands(CommandManager<Sender> manager, Services services, Sessions sessions) {
  /** The work of a command. It may block. */
  @FunctionalInterface
  public interface Action {
    void run(Call call, CommandContext<Sender> arguments) throws IOException;
  }

  /** Leaves every block in place, whatever blasts would break. */
  public static final CommandFlag<Void> INTACT = CommandFlag.builder("intact").build();

  public Command.Builder<Sender> named(String word, Permission permission) {
    return manager.commandBuilder(CommandTree.ROOT).literal(word).permission(permission.name());
  }

  /** The handler runs at once, on the thread that owns the sender. */
  public void add(Command.Builder<Sender> command, CommandExecutionHandler<Sender> handler) {
    Permission permission = Permission.valueOf(command.commandPermission().permissionString());
    manager.command(
        command.handler(
            context -> {
              // cloud does not ask when a line ends before an optional argument.
              if (!permission.isHeldBy(context.sender())) {
                throw Help.denied(permission);
              }
              handler.execute(context);
            }));
  }

  /** A request that counts against the player's limit, and cancels the last in the main slot. */
  public void request(Command.Builder<Sender> command, Action action) {
    request(command, RequestSlot.MAIN, action);
  }

  public void request(Command.Builder<Sender> command, RequestSlot slot, Action action) {
    add(
        command,
        context -> sessions.start(context.sender(), slot, nameOf(context), work(context, action)));
  }

  /** For what computes nothing and takes many clicks. */
  public void uncounted(Command.Builder<Sender> command, Action action) {
    add(
        command,
        context ->
            sessions.startUncounted(
                context.sender(), RequestSlot.MAIN, nameOf(context), work(context, action)));
  }

  /** Light work that disturbs no other. */
  public void aside(Command.Builder<Sender> command, Action action) {
    add(command, context -> sessions.aside(context.sender(), work(context, action)));
  }

  public static Sessions.Work work(CommandContext<Sender> context, Action action) {
    return call -> {
      call.setIntact(context.flags().isPresent(INTACT));
      action.run(call, context);
    };
  }

  private static String nameOf(CommandContext<Sender> context) {
    return context.command().components().get(1).name();
  }
}
