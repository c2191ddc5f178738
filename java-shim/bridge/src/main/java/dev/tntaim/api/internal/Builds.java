package dev.tntaim.api.internal;

import static dev.tntaim.api.internal.Places.point;
import static dev.tntaim.api.internal.Results.notices;

import dev.tntaim.api.BlockPoint;
import dev.tntaim.api.CannonDesign;
import dev.tntaim.api.CannonInfo;
import dev.tntaim.api.CannonScene;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Design;
import dev.tntaim.cannon.Dial;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.engine.Diagnostic;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The engine's answers about cannons and their blocks, in the API's own types. */
final class Builds {
  private Builds() {}

  private record CannonResult(
      CannonScene scene,
      List<CannonInfo.Dial> dials,
      DialValues defaults,
      List<Notice> findings,
      List<Notice> warnings)
      implements CannonInfo {}

  private record DialResult(
      String name, List<String> modes, int min, int max, int step, List<Integer> switches)
      implements CannonInfo.Dial {}

  private record DesignResult(
      Optional<CannonDesign.Found> found, Optional<Notice> reason, List<Notice> warnings)
      implements CannonDesign {}

  private record FoundResult(
      CannonInfo cannon,
      BlockPoint corner,
      BlockPoint button,
      Point end,
      double miss,
      double hitChance,
      double radius95,
      long tnt,
      Map<String, Long> materials)
      implements CannonDesign.Found {}

  static CannonInfo cannon(Cannon cannon) {
    return info(cannon, List.of(), cannon.warnings());
  }

  static CannonInfo scanned(Scanned scanned) {
    return info(scanned.cannon(), scanned.findings(), scanned.warnings());
  }

  static CannonDesign design(Design design) {
    return new DesignResult(
        Optional.ofNullable(design.found()).map(Builds::found),
        Optional.ofNullable(design.reason()).map(Results::notice),
        notices(design.warnings()));
  }

  private static CannonInfo info(
      Cannon cannon, List<Diagnostic> findings, List<Diagnostic> warnings) {
    return new CannonResult(
        CannonScene.of(cannon.scene()),
        cannon.dials().stream().map(Builds::dial).toList(),
        new DialValues(cannon.defaults().values()),
        notices(findings),
        notices(warnings));
  }

  private static CannonInfo.Dial dial(Dial dial) {
    return new DialResult(
        dial.name(),
        dial.kind() == Dial.Kind.MODE ? List.copyOf(dial.choices()) : List.of(),
        dial.min(),
        dial.max(),
        dial.step(),
        List.copyOf(dial.switches()));
  }

  private static CannonDesign.Found found(Design.Found found) {
    return new FoundResult(
        cannon(found.cannon()),
        point(found.corner()),
        point(found.button()),
        point(found.end().position()),
        found.miss(),
        found.scatter().hitChance(),
        found.scatter().radius95(),
        found.tnt(),
        materials(found.materials()));
  }

  static Map<String, Long> materials(List<Design.Item> items) {
    Map<String, Long> counts = new LinkedHashMap<>();
    items.stream()
        .filter(item -> item.count() > 0)
        .forEach(item -> counts.merge(item.item(), item.count(), Long::sum));
    return Collections.unmodifiableMap(counts);
  }
}
