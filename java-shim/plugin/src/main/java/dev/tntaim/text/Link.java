package dev.tntaim.text;

/**
 * Words that run a command when clicked.
 *
 * @param arguments what follows "/tntaim "
 * @param unfinished a click only types the command, for the player to complete
 */
public record Link(Message label, String arguments, boolean unfinished) {
  public static Link running(Message label, String arguments) {
    return new Link(label, arguments, false);
  }

  public static Link running(String labelKey, String arguments) {
    return running(Message.of(labelKey), arguments);
  }

  public static Link typing(Message label, String arguments) {
    return new Link(label, arguments, true);
  }
}
