package dev.tntaim.command.server;

import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** What {@code reload} answers once the config is read. */
public final class ReloadReport {
  private ReloadReport() {}

  public static List<Message> lines(Services services) {
    return Stream.concat(
            Stream.of(Message.of("reload.done")), StatusCommand.configWarnings(services))
        .toList();
  }
}
