package dev.tntaim.paper;

import dev.tntaim.TntAim;
import dev.tntaim.host.HostedPlugin;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.text.Message;
import dev.tntaim.text.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The entry point on Paper and Folia. The server sends it /tntaim, as plugin.yml asks. */
public class TntAimPlugin extends JavaPlugin {
  private record Running(PaperHost host, HostedPlugin plugin) {}

  private final AtomicReference<@Nullable Running> running = new AtomicReference<>();

  @Override
  public void onEnable() {
    PaperHost host = new PaperHost(this, Path.of(""));
    HostedPlugin plugin = TntAim.start(host);
    running.set(new Running(host, plugin));
    getServer()
        .getPluginManager()
        .registerEvents(new PaperEvents(host, plugin, this::onDisable), this);
  }

  @Override
  public void onDisable() {
    Running stopping = running.getAndSet(null);
    if (stopping != null) {
      FaultGuard guard = stopping.host().log();
      guard.runAlways(stopping.plugin()::close);
      guard.runAlways(stopping.host()::close);
    }
  }

  @Override
  public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
    Running now = running.get();
    if (now == null) {
      Locale language = sender instanceof Player player ? player.locale() : Locale.getDefault();
      sender.sendMessage(Wording.of(language).printed(Message.of("unavailable")));
    } else {
      now.plugin().execute(now.host().senderOf(sender), String.join(" ", args).strip());
    }
    return true;
  }

  @Override
  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] args) {
    Running now = running.get();
    // After a trailing space the last argument is empty, so joining keeps that space.
    return now == null
        ? new ArrayList<>()
        : new ArrayList<>(
            now.plugin().complete(now.host().senderOf(sender), String.join(" ", args)));
  }
}
