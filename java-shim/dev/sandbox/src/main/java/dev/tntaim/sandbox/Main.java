package dev.tntaim.sandbox;

import dev.tntaim.engine.EngineException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletionException;
import net.minestom.server.MinecraftServer;

/** Starts the sandbox: a real server on the real protocol, whose TNT is moved by our own engine. */
public final class Main {
  private static final int BAD_INPUT = 2;
  private static final int FAULT = 3;

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  private static int run(String[] arguments) {
    try {
      Flags flags = Flags.parse(arguments);
      if (flags.help()) {
        System.out.print(Flags.USAGE);
        return 0;
      }
      // Minestom reads these once, as its classes load. Ten chunks is the game's default.
      System.setProperty("minestom.chunk-view-distance", "10");
      System.setProperty("minestom.entity-view-distance", "10");
      System.setProperty("minestom.shutdown-on-signal", "false");
      System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
      return flags.demo() ? Demo.run(flags) : serve(flags);
    } catch (Refusal refusal) {
      System.err.println(refusal.getMessage());
      return BAD_INPUT;
    } catch (CompletionException | EngineException | IOException failure) {
      System.err.println(Refusal.explain(failure));
      return FAULT;
    }
  }

  private static int serve(Flags flags) {
    Sandbox sandbox = new Sandbox(flags.data());
    Controls controls = new Controls(sandbox);
    new PlayerConnections(sandbox, controls).open();
    int port = sandbox.start(flags.port());
    System.out.println(
        "Ready on 127.0.0.1:"
            + port
            + ". Join with Minecraft "
            + MinecraftServer.VERSION_NAME
            + ", look at a block and type /tntaim aim. Here, type help or stop.");
    Thread.ofPlatform().name("console").daemon().start(() -> readConsole(sandbox, controls));
    sandbox.awaitStop();
    return 0;
  }

  /** The end of the input does not stop the server, so that it can run in the background. */
  private static void readConsole(Sandbox sandbox, Controls controls) {
    Console console = new Console();
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> sandbox.submit(() -> controls.run(console, line)));
  }
}
