package dev.tntaim.command;

import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** What {@code reload} answers once the config is read. */
final class ReloadReport {
  private ReloadReport() {}

  static List<Message> lines(Services services) {
    return Stream.concat(Stream.of(Message.of("reload.done")), Status.configWarnings(services))
        .toList();
  }
}
