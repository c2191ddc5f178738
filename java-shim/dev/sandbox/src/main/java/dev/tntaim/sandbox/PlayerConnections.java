package dev.tntaim.sandbox;

import dev.tntaim.world.Cell;
import java.util.List;
import java.util.concurrent.CompletionException;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;

/** Lets players in and out, and passes on what they type. */
final class PlayerConnections {
  private final Sandbox sandbox;
  private final Controls controls;

  PlayerConnections(Sandbox sandbox, Controls controls) {
    this.sandbox = sandbox;
    this.controls = controls;
  }

  void open() {
    MinecraftServer.getGlobalEventHandler()
        .addListener(AsyncPlayerConfigurationEvent.class, this::configure)
        .addListener(PlayerSpawnEvent.class, this::welcome)
        .addListener(PlayerBlockInteractEvent.class, this::click)
        .addListener(PlayerDisconnectEvent.class, this::seeOff);
    MinecraftServer.getPacketListenerManager()
        .setPlayListener(ClientTabCompletePacket.class, this::complete);
    Controls.PLUGIN_COMMANDS.forEach(this::register);
    controls.names().forEach(this::register);
  }

  private void configure(AsyncPlayerConfigurationEvent event) {
    event.setSpawningInstance(sandbox.mainWorld().instance());
    event.getPlayer().setRespawnPoint(SandboxWorld.SPAWN);
    event.getPlayer().setGameMode(GameMode.CREATIVE);
  }

  private void welcome(PlayerSpawnEvent event) {
    if (event.isFirstSpawn()) {
      sandbox.submit(
          () -> System.out.println("joined " + sandbox.viewerOf(event.getPlayer()).name()));
    }
  }

  private void click(PlayerBlockInteractEvent event) {
    var at = event.getBlockPosition();
    Cell cell = new Cell(at.blockX(), at.blockY(), at.blockZ());
    if (event.getHand() == PlayerHand.MAIN) {
      sandbox.submit(
          () -> {
            SandboxViewer player = sandbox.viewerOf(event.getPlayer());
            try {
              player.world().redstone().use(cell);
            } catch (Refusal | CompletionException failure) {
              player.send(Component.text("error click: " + Refusal.explain(failure)));
            }
          });
    }
  }

  private void seeOff(PlayerDisconnectEvent event) {
    sandbox.submit(
        () -> {
          sandbox.playerLeft(event.getPlayer().getUuid());
          System.out.println("left " + event.getPlayer().getUsername());
        });
  }

  private void register(String name) {
    var arguments = ArgumentType.StringArray("arguments");
    // Having a callback at all is what makes clients ask for completions.
    arguments.setSuggestionCallback((sender, context, suggestion) -> {});
    Command command = new Command(name);
    command.setDefaultExecutor((sender, context) -> forward(sender, context.getInput()));
    command.addSyntax((sender, context) -> forward(sender, context.getInput()), arguments);
    MinecraftServer.getCommandManager().register(command);
  }

  private void forward(CommandSender sender, String line) {
    if (sender instanceof Player player) {
      sandbox.submit(
          () -> {
            if (player.isOnline()) {
              controls.run(sandbox.viewerOf(player), line);
            }
          });
    }
  }

  /** From the packet itself, since Minestom's parser loses a trailing space. */
  private void complete(ClientTabCompletePacket request, Player player) {
    String line = request.text();
    String name = line.substring(0, line.indexOf(' ') + 1);
    boolean ours = Controls.PLUGIN_COMMANDS.contains(name.strip().replaceFirst("^/", ""));
    List<TabCompletePacket.Match> matches =
        sandbox.plugin().filter(plugin -> ours).stream()
            .flatMap(
                plugin ->
                    plugin
                        .complete(sandbox.viewerOf(player), line.substring(name.length()))
                        .stream())
            .map(word -> new TabCompletePacket.Match(word, null))
            .toList();
    int lastWord = line.lastIndexOf(' ') + 1;
    player.sendPacket(
        new TabCompletePacket(
            request.transactionId(), lastWord, line.length() - lastWord, matches));
  }
}
