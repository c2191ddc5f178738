package dev.tntaim;

import dev.tntaim.host.Sender;
import java.util.Locale;

/** What a player may do: one for each command, and one for changing the shared cannons. */
public enum Permission {
  AIM(Holders.EVERYONE, "Find the settings that hit a block"),
  FOLLOW(Holders.EVERYONE, "Keep aiming wherever the player looks"),
  DESIGN(Holders.EVERYONE, "Design a cannon that hits a block"),
  SITE(Holders.EVERYONE, "Find where to stand a cannon so that it hits"),
  BUILD(Holders.EVERYONE, "Be shown where a cannon's blocks go, and which are wrong"),
  SET(Holders.EVERYONE, "Turn a dial of the chosen cannon"),
  PREDICT(Holders.EVERYONE, "See the arc of the current settings"),
  SPREAD(Holders.EVERYONE, "See how widely shots scatter"),
  BLAST(Holders.EVERYONE, "See which blocks a shot will break"),
  TABLE(Holders.EVERYONE, "Print a range table"),
  USE(Holders.EVERYONE, "Choose and place a cannon"),
  LIST(Holders.EVERYONE, "List the cannons"),
  LEARN(Holders.EVERYONE, "Save a cannon by firing it, and edit it"),
  PASTE(Holders.EVERYONE, "Save a pearl cannon from a share code"),
  FORGET(Holders.EVERYONE, "Delete one's own cannons"),
  LIVE(Holders.EVERYONE, "See where lit TNT nearby will fly"),
  TRACE(Holders.EVERYONE, "Compare a real shot with its prediction"),
  CLEAR(Holders.EVERYONE, "Remove one's previews and stop one's requests"),
  HELP(Holders.EVERYONE, "Read the help"),
  SCAN(Holders.OPERATORS, "Copy a cannon from its button, with the blocks that are out of sight"),
  IMPORT(Holders.OPERATORS, "Open a file from the imports folder"),
  SHARE(Holders.OPERATORS, "Add and delete the cannons that everyone can use"),
  FIRE(Holders.OPERATORS, "Spawn a shot for real, if the config allows it"),
  PLACE(Holders.OPERATORS, "Have a cannon's blocks placed at no cost, if the config allows it"),
  SELFTEST(Holders.OPERATORS, "Compare harmless real shots with the engine"),
  STATUS(Holders.OPERATORS, "See the detected rules, and what the engine holds"),
  RELOAD(Holders.OPERATORS, "Read the config again");

  /** Who has a permission on a server that says nothing about it. */
  public enum Holders {
    EVERYONE("tntaim.player"),
    OPERATORS("tntaim.operator");

    private final String node;

    Holders(String node) {
      this.node = node;
    }

    /** The parent of all their permissions. */
    public String node() {
      return node;
    }
  }

  private final Holders byDefault;
  private final String description;

  Permission(Holders byDefault, String description) {
    this.byDefault = byDefault;
    this.description = description;
  }

  /** Such as {@code tntaim.aim}. */
  public String node() {
    return "tntaim." + name().toLowerCase(Locale.ROOT);
  }

  public Holders byDefault() {
    return byDefault;
  }

  public boolean isHeldBy(Sender sender) {
    return sender.hasPermission(
        node(), sender.hasPermission(byDefault.node(), byDefault == Holders.EVERYONE));
  }

  public String description() {
    return description;
  }
}
