package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.Permission;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.spongepowered.configurate.BasicConfigurationNode;
import org.spongepowered.configurate.ConfigurationNode;
import org.yaml.snakeyaml.Yaml;

class PluginYmlTest {
  @Test
  void listsEveryPermissionWithItsDefault() throws IOException {
    Map<String, List<String>> expected = new TreeMap<>();
    for (Permission permission : Permission.values()) {
      String holders = permission.byDefault() == Permission.Holders.EVERYONE ? "true" : "op";
      expected.put(permission.node(), List.of(permission.description(), holders));
    }
    expected.put("tntaim.player", List.of("All that is for players", "true"));
    expected.put("tntaim.operator", List.of("All that is for operators", "op"));
    Map<String, List<String>> listed = new TreeMap<>();
    load()
        .node("permissions")
        .childrenMap()
        .forEach(
            (node, entry) ->
                listed.put(
                    node.toString(),
                    List.of(
                        entry.node("description").getString(), entry.node("default").getString())));
    assertEquals(expected, listed);
  }

  @Test
  void eachParentHoldsItsOwnPermissions() throws IOException {
    for (Permission.Holders holders : Permission.Holders.values()) {
      assertEquals(
          Stream.of(Permission.values())
              .filter(permission -> permission.byDefault() == holders)
              .collect(Collectors.toMap(Permission::node, permission -> true)),
          load().node("permissions", holders.node(), "children").raw());
    }
  }

  @Test
  void namesThePluginAndAdmitsFolia() throws IOException {
    ConfigurationNode description = load();
    assertEquals(TntAimPlugin.class.getName(), description.node("main").getString());
    assertTrue(description.node("folia-supported").getBoolean());
    assertTrue(description.node("version").getString().matches("\\d+\\.\\d+\\.\\d+.*"));
    assertEquals(List.of("ta"), description.node("commands", "tntaim", "aliases").raw());
  }

  private static ConfigurationNode load() throws IOException {
    try (InputStream in = TntAimPlugin.class.getResourceAsStream("/plugin.yml")) {
      return BasicConfigurationNode.root().raw(new Yaml().load(in));
    }
  }
}
