package dev.tntaim.sandbox;

import dev.tntaim.host.Log;
import dev.tntaim.host.Sender;
import java.util.Locale;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** Standard output, as a sender and as the log. */
final class Console implements Sender, Log {
  @Override
  public String name() {
    return "console";
  }

  @Override
  public Locale locale() {
    return Locale.ENGLISH;
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    return true;
  }

  @Override
  public void send(Component message) {
    System.out.println(PlainTextComponentSerializer.plainText().serialize(message));
  }

  @Override
  public void info(String message) {
    System.out.println("[info] " + message);
  }

  @Override
  public void warn(String message) {
    System.out.println("[warn] " + message);
  }

  @Override
  public void error(String message, Throwable cause) {
    System.out.println("[error] " + message);
    cause.printStackTrace(System.out);
  }
}
