package dev.tntaim.host.support;

import dev.tntaim.host.Log;
import java.util.ArrayList;
import java.util.List;

/** Keeps the faults that were logged. */
final class ErrorLog implements Log {
  final List<Throwable> faults = new ArrayList<>();

  @Override
  public void info(String message) {}

  @Override
  public void warn(String message) {}

  @Override
  public void error(String message, Throwable cause) {
    faults.add(cause);
  }
}
