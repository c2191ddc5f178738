package dev.tntaim.host;

/** The server's log. */
public interface Log {
  void info(String message);

  void warn(String message);

  void error(String message, Throwable cause);
}
