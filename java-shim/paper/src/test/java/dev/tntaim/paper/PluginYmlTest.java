package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.Permission;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
  void namesThePluginAndAdmitsFolia() throws IOException {
    ConfigurationNode description = load();
    assertEquals(TntAimPlugin.class.getName(), description.node("main").getString());
    assertTrue(description.node("folia-supported").getBoolean());
    assertTrue(description.node("version").getString().matches("\\d+\\.\\d+\\.\\d+.*"));
    assertFalse(description.node("commands", "tntaim").virtual());
  }

  private static ConfigurationNode load() throws IOException {
    try (InputStream in = TntAimPlugin.class.getResourceAsStream("/plugin.yml")) {
      return BasicConfigurationNode.root().raw(new Yaml().load(in));
    }
  }
}
