package dev.tntaim.command.aim;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Setting;
import dev.tntaim.command.Phrases;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Which of a learned cannon's dispensers a count means, since a builder cannot see their order. */
final class Dispensers {
  private Dispensers() {}

  static List<Message> lines(Cannon cannon, Setting setting) {
    List<Message> lines = new ArrayList<>();
    for (Cannon.Group group : cannon.groups()) {
      List<Message> cells = new ArrayList<>();
      used(group, setting)
          .forEach(
              (cell, count) ->
                  cells.add(
                      Message.of("dispensers.cell")
                          .with("count", count)
                          .with("place", Phrases.place(cell))));
      if (!cells.isEmpty()) {
        lines.add(
            Message.of("dispensers")
                .with("group", group.name())
                .with("cells", Message.commas(cells)));
      }
    }
    return lines;
  }

  static void mark(Drawing drawing, Cannon cannon, Setting setting) {
    for (Cannon.Group group : cannon.groups()) {
      used(group, setting).keySet().forEach(cell -> drawing.cross(cell.centre(), DotStyle.CANNON));
    }
  }

  /** How many appear in each cell. Nothing where the builder has no choice to make. */
  private static Map<Cell, Integer> used(Cannon.Group group, Setting setting) {
    List<Cell> cells = group.positions().stream().map(Vec3::cell).toList();
    String value = setting.values().get(group.name() + ".count");
    Map<Cell, Integer> used = new LinkedHashMap<>();
    if (value != null
        && Set.copyOf(cells).size() > 1
        && Integer.parseInt(value) % cells.size() != 0) {
      IntStream.range(0, Integer.parseInt(value))
          .forEach(i -> used.merge(cells.get(i % cells.size()), 1, Integer::sum));
    }
    return used;
  }
}
