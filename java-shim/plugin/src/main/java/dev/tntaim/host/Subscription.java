package dev.tntaim.host;

/** Something that goes on until it is closed. Close it on any thread, and as often as you like. */
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
