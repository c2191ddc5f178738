package dev.tntaim.command.shot;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Dots;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.host.HostWorld;
import dev.tntaim.operation.Recording;
import dev.tntaim.operation.Trace;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.store.Exports;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code trace}: a real shot beside its prediction. */
public final class TraceCommand {
  /** The latest trace, and the tick that the player has stepped to. */
  private record Latest(Trace trace, HostWorld world, int tick) {}

  private static final int FLIGHTS_SHOWN = 4;

  private TraceCommand() {}

  public static void register(Commands commands) {
    var trace = commands.named("trace", Permission.TRACE);
    commands.request(trace, RequestSlot.RECORDING, (call, arguments) -> run(call));
    commands.uncounted(trace.literal("next"), (call, arguments) -> step(call, 1));
    commands.uncounted(trace.literal("back"), (call, arguments) -> step(call, -1));
    var tick = Arguments.ticks("number");
    commands.uncounted(
        trace.literal("tick").argument(tick), (call, arguments) -> show(call, arguments.get(tick)));
    commands.request(trace.literal("export"), (call, arguments) -> export(call));
  }

  private static void run(Call call) {
    Trace trace;
    List<Message> lines = new ArrayList<>();
    List<Message> cutShort;
    try (ShotRecorder recorder = new ShotRecorder(call)) {
      Recording recording = recorder.record(Message.of("trace.prompt"));
      trace = call.compute(call.operations().trace(recording, call.options()));
      lines.addAll(AdviceReport.lines(call, recording));
      cutShort = recorder.cautions();
    }
    Trace.Parting parting = trace.parting();
    call.session().note(new Latest(trace, call.world(), 0));

    lines.add(
        Message.of(parting == null ? "trace.agrees" : "trace.parts")
            .with("count", trace.flights().size())
            .with("states", trace.compared()));
    List<Link> links = new ArrayList<>();
    links.add(Link.running("trace.from_start", "trace tick 0"));
    if (parting != null) {
      lines.addAll(parting(parting, trace.flights().get(parting.flight()).group()));
      links.add(Link.running("trace.to_parting", "trace tick " + parting.tick()));
    }
    links.add(Link.running("trace.export", "trace export"));
    lines.addAll(cutShort);
    lines.addAll(Phrases.cautions(false, trace.warnings()));
    lines.add(Message.spaces(links));
    call.say(lines);
    call.draw(drawing -> draw(drawing, trace));
  }

  static List<Message> parting(Trace.Parting parting, String who) {
    return List.of(
        Message.of("trace.parting")
            .with("tick", parting.tick())
            .with("group", who)
            .with("place", Phrases.place(parting.real()))
            .with("distance", Phrases.precise(parting.distance())),
        Message.of("trace.cause").with("cause", parting.cause()));
  }

  private static void step(Call call, int ticks) {
    show(call, latest(call).tick() + ticks);
  }

  private static void show(Call call, int wanted) {
    Latest latest = latest(call);
    Trace trace = latest.trace();
    int last =
        trace.flights().stream()
            .mapToInt(flight -> flight.firstTick() + flight.real().size() - 1)
            .max()
            .orElse(0);
    int tick = Math.clamp(wanted, 0, last);
    call.session().note(new Latest(trace, latest.world(), tick));

    List<Trace.Flight> flights =
        telling(trace).filter(flight -> at(flight.real(), flight, tick).isPresent()).toList();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("trace.tick")
            .with("tick", tick)
            .with("last", last)
            .with("back", Link.running("back", "trace back"))
            .with("next", Link.running("next", "trace next")));
    flights.stream().limit(FLIGHTS_SHOWN).forEach(flight -> lines.add(state(flight, tick)));
    if (flights.size() > FLIGHTS_SHOWN) {
      lines.add(Message.of("and_more").with("count", flights.size() - FLIGHTS_SHOWN));
    }
    call.say(lines);
    if (call.world().equals(latest.world())) {
      call.draw(
          drawing -> {
            for (Trace.Flight flight : flights) {
              at(flight.real(), flight, tick).ifPresent(real -> drawing.cross(real, DotStyle.REAL));
              at(flight.predicted(), flight, tick)
                  .ifPresent(p -> drawing.ring(p, 0.7, DotStyle.FLIGHT));
            }
            draw(drawing, trace);
          });
    }
  }

  private static void export(Call call) throws IOException {
    Trace trace = latest(call).trace();
    Exports exports = new Exports(call.services().host().dataFolder());
    String stem = "trace-" + call.sender().name();
    call.say(
        Message.of("trace.exported")
            .with("csv", exports.write(stem, "csv", trace.csv()))
            .with("scene", exports.write(stem, "json", trace.scene())));
  }

  private static Latest latest(Call call) {
    return call.session().noted(Latest.class).orElseThrow(() -> new Refusal("trace.none"));
  }

  /** The flight that parted first, then those that went furthest. */
  private static Stream<Trace.Flight> telling(Trace trace) {
    Trace.Parting parting = trace.parting();
    Stream<Trace.Flight> parted =
        parting == null ? Stream.of() : Stream.of(trace.flights().get(parting.flight()));
    Comparator<Trace.Flight> byTravel = Comparator.comparingDouble(Trace.Flight::travelled);
    return Stream.concat(parted, trace.flights().stream().sorted(byTravel.reversed())).distinct();
  }

  private static Optional<Vec3> at(Dots path, Trace.Flight flight, int tick) {
    int index = tick - flight.firstTick();
    return index >= 0 && index < path.size() ? Optional.of(path.get(index)) : Optional.empty();
  }

  private static Message state(Trace.Flight flight, int tick) {
    Vec3 real = at(flight.real(), flight, tick).orElseThrow();
    Message line =
        at(flight.predicted(), flight, tick)
            .map(
                predicted ->
                    Message.of(predicted.equals(real) ? "trace.same" : "trace.apart")
                        .with("predicted", Phrases.place(predicted))
                        .with("distance", Phrases.precise(predicted.distanceTo(real))))
            .orElse(Message.of("trace.unpredicted"));
    return line.with("group", flight.group()).with("place", Phrases.place(real));
  }

  /** The real path floats a little above the predicted one, or the two would hide each other. */
  private static void draw(Drawing drawing, Trace trace) {
    Vec3 lift = new Vec3(0, 0.5, 0);
    for (Trace.Flight flight : telling(trace).limit(FLIGHTS_SHOWN).toList()) {
      drawing.points(flight.predicted(), DotStyle.FLIGHT);
      for (int i = 0; i < flight.real().size(); i++) {
        drawing.point(flight.real().get(i).plus(lift), DotStyle.REAL);
      }
    }
    Trace.Parting parting = trace.parting();
    if (parting != null) {
      drawing.cross(parting.real(), DotStyle.MISS);
    }
  }
}
