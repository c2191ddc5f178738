package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.RangeTable;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.KnownNames;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** {@code table}: how far each setting shoots. */
public final class TableCommand {
  /** The latest table, nearest first. */
  private record Latest(Cannon cannon, List<RangeTable.Row> rows, boolean intact) {
    int pages() {
      return Math.max(1, Math.ceilDiv(rows.size(), PAGE));
    }
  }

  private static final int PAGE = 10;

  private TableCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var table = commands.named("table", Permission.TABLE);
    var held =
        Arguments.optionalPhrase(
            "dials", (sender, text) -> text, Arguments.orIntact(names.dialValues()));
    commands.request(
        table.argument(held).flag(Commands.INTACT),
        (call, arguments) -> run(call, Arguments.given(arguments, held).orElse("")));
    var page = Arguments.wholeNumber("number");
    commands.aside(
        table.literal("page").argument(page), (call, arguments) -> page(call, arguments.get(page)));
  }

  /**
   * Shows the whole table if it is short, or else rows spread evenly over its reach.
   *
   * @param held dials to keep at one value, as for {@code set}
   */
  private static void run(Call call, String held) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    TerrainSource terrain = call.terrain(chosen.world());
    RangeTable table =
        call.compute(call.engine().table(terrain, chosen.cannon(), held, call.options()));
    List<RangeTable.Row> rows =
        table.rows().stream().sorted(Comparator.comparingDouble(RangeTable.Row::range)).toList();
    Latest latest = new Latest(chosen.cannon(), rows, call.options().intact());
    call.session().note(latest);

    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("table.title").with("name", chosen.name()).with("count", rows.size()));
    overview(rows).forEach(row -> lines.add(row(latest, row)));
    if (latest.pages() > 1) {
      lines.add(
          Message.of("table.overview").with("all", Link.running("table.all", "table page 1")));
    }
    lines.addAll(Phrases.cautions(table.modified(), table.warnings()));
    lines.addAll(Phrases.gameRules(chosen.world()));
    call.say(lines);
  }

  private static void page(Call call, int wanted) {
    Latest latest = call.session().noted(Latest.class).orElseThrow(() -> new Refusal("table.none"));
    int page = Math.clamp(wanted, 1, latest.pages());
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
        .forEach(row -> lines.add(row(latest, row)));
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

  private static Message row(Latest table, RangeTable.Row row) {
    return Message.of(row.selfDamage() ? "table.row_breaks" : "table.row")
        .with("range", Phrases.tenths(row.range()))
        .with("setting", Phrases.offer(table.cannon(), row.setting(), table.intact()))
        .with("tnt", row.tnt())
        .with("y", Phrases.tenths(row.position().y()))
        .with("yaw", Math.round(row.yaw()));
  }
}
