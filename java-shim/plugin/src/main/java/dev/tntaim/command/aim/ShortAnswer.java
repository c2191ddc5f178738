package dev.tntaim.command.aim;

import dev.tntaim.session.Call;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An answer that keeps to a few lines. All of it waits behind a link, as {@code aim more}. */
final class ShortAnswer {
  private record Whole(List<Message> lines) {}

  static final int IN_REACH = 5;
  static final int OUT_OF_REACH = 3;

  private final int most;
  private final List<Message> lines = new ArrayList<>();
  private final List<Message> cautions = new ArrayList<>();
  private final List<Message> ifRoom = new ArrayList<>();
  private final List<Message> details = new ArrayList<>();

  ShortAnswer(int most) {
    this.most = most;
  }

  /** The parts of a line that is always shown. Leave one line for a caution. */
  void line(List<?> parts) {
    if (!parts.isEmpty()) {
      lines.add(Message.spaces(parts));
    }
  }

  void cautions(List<Message> added) {
    cautions.addAll(added);
  }

  /** Shown if the cautions leave room. */
  void ifRoom(Message line) {
    ifRoom.add(line);
  }

  void details(List<Message> added) {
    details.addAll(added);
  }

  void say(Call call) {
    List<Message> whole =
        Stream.of(lines, cautions, ifRoom, details).flatMap(List::stream).toList();
    call.session().note(new Whole(whole));
    int count = Math.min(most, whole.size() - details.size());
    List<Message> shown = new ArrayList<>(whole.subList(0, count));
    if (count < whole.size()) {
      int unsaid = lines.size() + cautions.size() - count;
      Message label =
          unsaid > 0
              ? Message.of("aim.more_cautions").with("count", unsaid)
              : Message.of("aim.more");
      shown.add(Message.spaces(List.of(shown.removeLast(), Link.running(label, "aim more"))));
    }
    call.say(shown);
  }

  static void sayWhole(Call call) {
    call.say(call.session().noted(Whole.class).orElseThrow(() -> new Refusal("aim.none")).lines());
  }
}
