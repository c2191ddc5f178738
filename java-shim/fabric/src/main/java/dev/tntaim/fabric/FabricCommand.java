package dev.tntaim.fabric;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import dev.tntaim.text.Message;
import dev.tntaim.text.Wording;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;

/**
 * /tntaim, as one greedy argument. It has no {@code requires}: the client would then ask before it
 * runs a clicked command. Each subcommand checks its own permission.
 *
 * @param withHost runs an action if the mod is running, and tells whether it is
 */
record FabricCommand(Predicate<Consumer<FabricHost>> withHost) {
  private static final String ARGUMENTS = "arguments";

  void register(CommandDispatcher<CommandSourceStack> dispatcher) {
    // Brigadier merges commands of one name, so the short one would take over another mod's.
    if (dispatcher.getRoot().getChild("ta") == null) {
      register(dispatcher, "ta");
    }
    register(dispatcher, "tntaim");
  }

  private void register(CommandDispatcher<CommandSourceStack> dispatcher, String name) {
    RequiredArgumentBuilder<CommandSourceStack, String> arguments =
        RequiredArgumentBuilder.argument(ARGUMENTS, StringArgumentType.greedyString());
    arguments.suggests(this::complete);
    arguments.executes(context -> run(context, StringArgumentType.getString(context, ARGUMENTS)));
    LiteralArgumentBuilder<CommandSourceStack> root = LiteralArgumentBuilder.literal(name);
    root.executes(context -> run(context, ""));
    root.then(arguments);
    dispatcher.register(root);
  }

  private int run(CommandContext<CommandSourceStack> context, String arguments) {
    CommandSourceStack source = context.getSource();
    if (!withHost.test(host -> host.execute(source, arguments.strip()))) {
      source.sendSystemMessage(
          Chat.convert(Wording.of(Locale.getDefault()).printed(Message.of("unavailable"))));
    }
    return 1;
  }

  private CompletableFuture<Suggestions> complete(
      CommandContext<CommandSourceStack> context, SuggestionsBuilder builder) {
    String typed = builder.getRemaining();
    SuggestionsBuilder lastWord =
        builder.createOffset(builder.getStart() + typed.lastIndexOf(' ') + 1);
    var unused =
        withHost.test(host -> host.complete(context.getSource(), typed).forEach(lastWord::suggest));
    return lastWord.buildFuture();
  }
}
