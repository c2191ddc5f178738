package dev.tntaim.command.aim;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Criteria;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Phrases;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.Options;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Words the answer to {@code aim}.
 *
 * @param remedies links that may bring a target in reach
 */
record AimReport(
    ChosenCannon chosen, Target target, Aim aim, Options options, List<Link> remedies) {
  /**
   * A target in reach.
   *
   * @param todo what there is to do at the cannon
   */
  ShortAnswer inReach(List<Object> todo) {
    Aim.Solution best = aim.solutions().getFirst();
    ShortAnswer answer = new ShortAnswer(ShortAnswer.IN_REACH);
    answer.line(List.of(verdict("aim.reachable"), miss(best)));
    answer.line(List.of(setting("aim.setting", best)));
    List<Message> outcome = new ArrayList<>(List.of(end(best)));
    outcome.addAll(effects(best));
    Optional.ofNullable(best.scatter())
        .filter(scatter -> goesByMiss())
        .ifPresent(scatter -> outcome.add(Phrases.scatter(scatter, options.tolerance())));
    answer.line(outcome);
    answer.line(todo);
    answer.cautions(cautions(best));
    alternatives().ifPresent(answer::ifRoom);
    return answer;
  }

  /** A target out of reach, or for which nothing was found in time. */
  ShortAnswer outOfReach(@Nullable Diagnostic reason) {
    ShortAnswer answer = new ShortAnswer(ShortAnswer.OUT_OF_REACH);
    List<Object> first = new ArrayList<>();
    first.add(aim.partial() ? verdict("aim.unfinished") : unreachable(target, reason));
    first.addAll(remedies);
    answer.line(first);
    if (aim.solutions().isEmpty()) {
      answer.cautions(Phrases.gameRules(chosen.world()));
      answer.cautions(Phrases.cautions(aim.modified(), aim.warnings()));
      return answer;
    }
    Aim.Solution best = aim.solutions().getFirst();
    Scatter scatter = best.scatter();
    // The likeliest to hit comes first, and may not be the nearest.
    if (scatter != null && scatter.hitChance() > 0) {
      Message chance =
          Message.of("aim.chance").with("chance", Phrases.percent(scatter.hitChance()));
      answer.line(List.of(setting("aim.best_chance", best), miss(best), chance));
    } else {
      answer.line(List.of(setting("aim.nearest", best), miss(best)));
    }
    answer.cautions(cautions(best));
    answer.details(List.of(end(best)));
    answer.details(effects(best));
    answer.details(alternatives().stream().toList());
    return answer;
  }

  /** One of several targets. */
  Message oneLine() {
    if (!aim.reachable()) {
      return aim.partial() ? verdict("aim.unfinished") : unreachable(target, aim.reason());
    }
    return Message.of("aim.one_of")
        .with("target", Phrases.place(target))
        .with("setting", offer(aim.solutions().getFirst()));
  }

  static Message unreachable(Target target, @Nullable Diagnostic reason) {
    return Message.of("aim.unreachable")
        .with("target", Phrases.place(target))
        .with("why", reason == null ? "" : reason);
  }

  private Message verdict(String key) {
    return Message.of(key).with("target", Phrases.place(target));
  }

  private Message setting(String key, Aim.Solution solution) {
    return Message.of(key).with("setting", Phrases.build(chosen.cannon(), solution.setting()));
  }

  private Message miss(Aim.Solution solution) {
    return Message.of("aim.miss")
        .with("miss", Phrases.tenths(solution.miss()))
        .with("parts", Phrases.miss(solution.gunner(), target.anyHeight()));
  }

  private static Message end(Aim.Solution solution) {
    return Message.of("aim.end").with("end", Phrases.end(solution.end()));
  }

  private static List<Message> effects(Aim.Solution solution) {
    List<Message> effects = new ArrayList<>();
    Aim.PositionIn other = solution.positionIn();
    if (other != null) {
      effects.add(
          Message.of("aim.in_dimension")
              .with("dimension", new Term(Phrases.word(other.dimension())))
              .with("place", Phrases.place(other.position())));
    }
    Aim.Payloads payloads = solution.payloads();
    if (payloads != null) {
      effects.add(
          Message.of("aim.payloads").with("within", payloads.within()).with("of", payloads.of()));
    }
    Integer stack = solution.stack();
    if (stack != null && stack > 0) {
      effects.add(Message.of("aim.stack").with("height", stack));
    }
    Integer broken = solution.broken();
    if (broken != null) {
      effects.add(
          Message.of(broken == 0 ? "aim.nothing_broken" : "aim.broken")
              .with("count", broken)
              .with("depth", Objects.requireNonNullElse(solution.depth(), 0)));
    }
    return effects;
  }

  private List<Message> cautions(Aim.Solution best) {
    List<Message> lines = new ArrayList<>(Phrases.gameRules(chosen.world()));
    if (aim.reachable() && best.selfDamage()) {
      lines.add(Phrases.caution(Message.of("caution.self_damage")));
    }
    if (!options.physics().isEmpty()) {
      lines.add(Phrases.caution(Message.of("caution.physics")));
    }
    lines.addAll(Phrases.cautions(aim.modified(), aim.warnings()));
    return lines;
  }

  private Optional<Message> alternatives() {
    List<Message> offers =
        aim.solutions().stream().skip(1).filter(this::mayHit).map(this::offer).toList();
    return offers.isEmpty()
        ? Optional.empty()
        : Optional.of(Message.of("aim.others").with("settings", Message.spaces(offers)));
  }

  private boolean mayHit(Aim.Solution solution) {
    if (!goesByMiss()) {
      return aim.goal() == Criteria.Goal.BREACH
          ? solution.breaches()
          : Objects.requireNonNullElse(solution.stack(), 0) > 0;
    }
    Scatter scatter = solution.scatter();
    // Under 1% reads as 0%.
    return scatter == null ? solution.miss() <= options.tolerance() : scatter.hitChance() >= 0.01;
  }

  private boolean goesByMiss() {
    return aim.goal() != Criteria.Goal.STACK && aim.goal() != Criteria.Goal.BREACH;
  }

  private Message offer(Aim.Solution solution) {
    List<Message> facts = new ArrayList<>();
    Scatter scatter = solution.scatter();
    Integer stack = solution.stack();
    if (aim.goal() == Criteria.Goal.STACK && stack != null) {
      facts.add(Message.of("aim.other.stack").with("height", stack));
    } else if (goesByMiss() && scatter != null && scatter.hitChance() < 1) {
      facts.add(
          Message.of("aim.other.chance").with("chance", Phrases.percent(scatter.hitChance())));
    } else {
      facts.add(Message.of("aim.other.miss").with("miss", Phrases.tenths(solution.miss())));
    }
    if (solution.selfDamage()) {
      facts.add(Message.of("breaks_cannon"));
    }
    return Message.of("aim.other")
        .with("setting", Phrases.offer(chosen.cannon(), solution.setting(), options.intact()))
        .with("facts", Message.commas(facts));
  }
}
