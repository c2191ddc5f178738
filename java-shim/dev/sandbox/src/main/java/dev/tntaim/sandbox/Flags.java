package dev.tntaim.sandbox;

import java.nio.file.Path;
import java.util.List;

/** The sandbox's command line. */
record Flags(boolean help, boolean demo, int port, Path data, Path picture) {
  static final String USAGE =
      """
      Usage: java -jar tntaim-sandbox.jar [--play] [--port N] [--data FOLDER]
             java -jar tntaim-sandbox.jar --demo [--picture FILE] [--data FOLDER]
        --play     serve on this machine only, until `stop` is typed (the default)
        --port     25565 unless given; 0 takes any free port
        --data     holds the plugin's config and cannons (build/sandbox)
        --demo     aim once over a wall, print the answer, draw it and stop
        --picture  where the drawing goes (build/demo.svg)
      """;

  static Flags parse(String... arguments) {
    boolean help = false;
    boolean demo = false;
    int port = 25565;
    Path data = null;
    Path picture = Path.of("build", "demo.svg");
    Words words = new Words(List.of(arguments));
    while (words.hasMore()) {
      String flag = words.next("an option");
      switch (flag) {
        case "--help", "-h" -> help = true;
        case "--demo" -> demo = true;
        case "--play" -> demo = false;
        case "--port" -> port = words.integer("a port", 0, 65535);
        case "--data" -> data = Path.of(words.next("a folder after --data"));
        case "--picture" -> picture = Path.of(words.next("a file after --picture"));
        default -> throw new Refusal("There is no option " + flag + ".\n" + USAGE);
      }
    }
    // The demo must not depend on what was configured or saved in play.
    Path usual = Path.of("build", demo ? "sandbox-demo" : "sandbox");
    return new Flags(help, demo, port, data == null ? usual : data, picture);
  }
}
