package dev.tntaim.command.building;

import dev.tntaim.command.Phrases;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Plan;
import dev.tntaim.text.Message;
import dev.tntaim.text.Term;
import dev.tntaim.world.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Materials and mistakes, in words. */
final class BuildPhrases {
  private static final int CELLS_NAMED = 6;
  private static final int MOST_LINES = 8;
  private static final Map<String, String> OPPOSITE =
      Map.of("north", "south", "south", "north", "east", "west", "west", "east");

  private BuildPhrases() {}

  static Message materials(Plan plan) {
    return Message.of("build.materials")
        .with(
            "items",
            Message.commas(plan.materials().stream().map(BuildPhrases::material).toList()));
  }

  private static Message material(Plan.Material material) {
    Message item = item(material.item(), material.count());
    if (material.stack() == 1 || material.count() <= material.stack()) {
      return item;
    }
    long rest = material.count() % material.stack();
    return Message.of("build.stacks")
        .with("item", item)
        .with("stacks", material.count() / material.stack())
        .with("rest", rest == 0 ? "" : rest);
  }

  private static Message item(String item, long count) {
    return Message.of("build.item").with("item", new Term(item)).with("count", count);
  }

  /** How many of each item these cells take. */
  static Message items(Plan plan, Set<Cell> cells) {
    Map<String, Long> counts =
        plan.blocks().stream()
            .filter(block -> cells.contains(block.cell()) && !block.item().isEmpty())
            .collect(Collectors.groupingBy(Plan.Block::item, TreeMap::new, Collectors.counting()));
    return Message.commas(
        counts.entrySet().stream().map(entry -> item(entry.getKey(), entry.getValue())).toList());
  }

  /** A line for each thing to do, with its cells. */
  static List<Message> tasks(List<Plan.Mistake> mistakes) {
    Map<Message, List<String>> cellsByTask = new LinkedHashMap<>();
    mistakes.stream()
        .sorted(Comparator.comparing(mistake -> mistake.kind() == Plan.Fault.MISSING))
        .forEach(
            mistake ->
                cellsByTask
                    .computeIfAbsent(task(mistake), task -> new ArrayList<>())
                    .add(Phrases.place(mistake.cell())));
    List<Message> lines = new ArrayList<>();
    int unsaid = mistakes.size();
    for (var entry : cellsByTask.entrySet().stream().limit(MOST_LINES).toList()) {
      lines.add(entry.getKey().with("cells", Phrases.firstFew(entry.getValue(), CELLS_NAMED)));
      unsaid -= entry.getValue().size();
    }
    if (unsaid > 0) {
      lines.add(Message.of("and_more").with("count", unsaid));
    }
    return lines;
  }

  private static Message task(Plan.Mistake mistake) {
    BlockReading wanted = new BlockReading(mistake.cell(), mistake.wanted(), null, null);
    Message task = Message.of("build." + Phrases.word(mistake.kind()));
    return switch (mistake.kind()) {
      case IN_THE_WAY -> task;
      case MISSING, WRONG -> task.with("block", new Term(wanted.name()));
      case TURNED, NOT_SET ->
          task.with("block", new Term(wanted.name())).with("how", how(wanted, mistake.property()));
    };
  }

  private static Message how(BlockReading wanted, String property) {
    String value = wanted.valueOf(property);
    boolean diode = wanted.name().equals("repeater") || wanted.name().equals("comparator");
    if (property.equals("facing") && diode) {
      // The game's "facing" of these is the side that their signal comes from.
      return Message.of("build.how.signal")
          .with("value", new Term(OPPOSITE.getOrDefault(value, value)));
    }
    return switch (property) {
      case "facing", "delay", "half", "type" ->
          Message.of("build.how." + property).with("value", new Term(value));
      case "open", "powered" -> Message.of("build.how." + property + "." + value);
      default -> Message.of("build.how.other").with("property", property).with("value", value);
    };
  }

  /** Dispensers of TNT are among a machine's controls; nothing watches any other container. */
  static List<Message> otherContents(Plan plan) {
    return plan.blocks().stream()
        .filter(
            block ->
                block.contents().stream().anyMatch(slot -> slot.count() > 0 && !slot.holdsTnt()))
        .limit(MOST_LINES)
        .map(
            block ->
                Message.of("build.contents")
                    .with("place", Phrases.place(block.cell()))
                    .with(
                        "items",
                        Message.commas(
                            block.contents().stream()
                                .filter(slot -> slot.count() > 0)
                                .map(slot -> item(slot.item(), slot.count()))
                                .toList())))
        .toList();
  }
}
