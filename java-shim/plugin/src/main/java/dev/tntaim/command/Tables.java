package dev.tntaim.command;

import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Landscape;
import dev.tntaim.engine.RangeTable;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** {@code table}: how far each setting shoots. */
final class Tables {
  /** The latest table, nearest first. */
  private record Latest(Cannon cannon, List<RangeTable.Row> rows) {
    int pages() {
      return Math.max(1, Math.ceilDiv(rows.size(), PAGE));
    }
  }

  private static final int PAGE = 10;

  private Tables() {}

  /**
   * Shows the whole table if it is short, or else rows spread evenly over its reach.
   *
   * @param held dials to keep at one value, as for {@code set}
   */
  static void run(Call call, String held) throws IOException {
    Chosen chosen = Choosing.current(call);
    Map<String, String> values = Typed.dialValues(held, chosen.cannon().dials());
    Landscape terrain = call.terrain(chosen.world());
    RangeTable table =
        call.compute(call.engine().table(terrain, chosen.cannon(), values, call.options()));
    List<RangeTable.Row> rows =
        table.rows().stream().sorted(Comparator.comparingDouble(RangeTable.Row::range)).toList();
    Latest latest = new Latest(chosen.cannon(), rows);
    call.session().note(latest);

    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("table.title").with("name", chosen.name()).with("count", rows.size()));
    overview(rows).forEach(row -> lines.add(row(chosen.cannon(), row)));
    if (latest.pages() > 1) {
      lines.add(
          Message.of("table.overview").with("all", Link.running("table.all", "table page 1")));
    }
    lines.addAll(Phrases.cautions(table.modified(), table.warnings()));
    lines.addAll(Phrases.gameRules(chosen.world()));
    call.say(lines);
  }

  static void page(Call call, String typed) {
    Latest latest = call.session().noted(Latest.class).orElseThrow(() -> new Refusal("table.none"));
    int page = Math.clamp(Typed.wholeNumber(typed), 1, latest.pages());
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("table.page")
            .with("page", page)
            .with("pages", latest.pages())
            .with("back", Link.running("back", "table page " + (page - 1)))
            .with("next", Link.running("next", "table page " + (page + 1))));
    latest.rows().stream()
        .skip((page - 1L) * PAGE)
        .limit(PAGE)
        .forEach(row -> lines.add(row(latest.cannon(), row)));
    call.say(lines);
  }

  private static List<RangeTable.Row> overview(List<RangeTable.Row> rows) {
    if (rows.size() <= PAGE) {
      return rows;
    }
    List<RangeTable.Row> safe = rows.stream().filter(row -> !row.selfDamage()).toList();
    List<RangeTable.Row> pool = safe.isEmpty() ? rows : safe;
    double least = pool.getFirst().range();
    double step = (pool.getLast().range() - least) / (PAGE - 1);
    return IntStream.range(0, PAGE)
        .mapToObj(
            i ->
                Collections.min(
                    pool,
                    Comparator.comparingDouble(row -> Math.abs(row.range() - least - i * step))))
        .distinct()
        .toList();
  }

  private static Message row(Cannon cannon, RangeTable.Row row) {
    return Message.of(row.selfDamage() ? "table.row_breaks" : "table.row")
        .with("range", Phrases.tenths(row.range()))
        .with("setting", Phrases.offer(cannon, row.setting()))
        .with("y", Phrases.tenths(row.end().position().y()))
        .with("yaw", Math.round(row.yaw()));
  }
}
