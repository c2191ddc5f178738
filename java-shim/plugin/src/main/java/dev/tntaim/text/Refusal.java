package dev.tntaim.text;

/** A request cannot be done. The message gives the cause and the remedy to whoever asked. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message message;

  public Refusal(Message message) {
    super(message.key(), null, false, false);
    this.message = message;
  }

  public Refusal(String key) {
    this(Message.of(key));
  }

  public Message message() {
    return message;
  }
}
