#include "cannon/scan/findings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tntaim::scanning {
namespace {

template <typename Item, typename Text>
std::string listed(std::span<const Item> items, std::size_t most, const Text& text_of) {
  std::vector<std::string> texts;
  for (const Item& item : items.first(std::min(items.size(), most))) {
    texts.push_back(text_of(item));
  }
  if (items.size() > most) {
    texts.push_back("and " + std::to_string(items.size() - most) + " more");
  }
  return joined(texts);
}

Diagnostic finding_of(const Dial& dial, const MachineDial& found) {
  Args args{{"dial", dial.name},
            {"count", std::to_string(found.cells.size())},
            {"cell", cell_text(found.cells.front())},
            {"value", std::to_string(dial.range.initial.value_or(0))},
            {"min", std::to_string(dial.range.min)},
            {"max", std::to_string(dial.range.max)}};
  if (found.kind == MachineDialKind::repeaters) {
    return diagnostic("scanned_delay",
                      "Dial {dial}: {min} to {max} game ticks, now {value}. Repeaters: {count}, "
                      "starting at {cell}.",
                      std::move(args));
  }
  if (found.kind == MachineDialKind::dispensers) {
    return diagnostic("scanned_count",
                      "Dial {dial}: {min} to {max} dispensers loaded, now {value}, starting at "
                      "{cell}.",
                      std::move(args));
  }
  if (dial.name.starts_with("switch")) {
    return diagnostic("scanned_switch",
                      "Dial {dial}: 0 or 1, now {value}. The lever at {cell} changes the shot.",
                      std::move(args));
  }
  args.emplace_back("weights", listed<int>(found.weights, found.weights.size(),
                                           [](int weight) { return std::to_string(weight); }));
  return dial.name.starts_with("withheld")
             ? diagnostic("scanned_inverted_levers",
                          "Dial {dial}: {min} to {max} TNT held back, now {value}. Levers worth "
                          "{weights}, starting at {cell}.",
                          std::move(args))
             : diagnostic("scanned_levers",
                          "Dial {dial}: {min} to {max} TNT, now {value}. Levers worth {weights}, "
                          "starting at {cell}.",
                          std::move(args));
}

}  // namespace

std::string cells_text(std::span<const Cell> cells) {
  constexpr std::size_t shown = 6;
  return listed(cells, shown, cell_text);
}

void refuse_choice_of_input(const World& world, std::span<const Cell> controls) {
  constexpr std::size_t shown = 64;
  if (controls.empty()) {
    refuse("no_input",
           "The build has no button or lever, so nothing fires it. Add one, or use the file as "
           "terrain, with --schematic.");
  }
  refuse("several_inputs",
         "The build has {count} buttons and levers: {inputs}. Name the one that fires it, as in "
         "--press {cell}.",
         {{"count", std::to_string(controls.size())},
          {"inputs", listed(controls, shown,
                            [&](Cell cell) {
                              return std::string(world.at(cell).name()) + " at " + cell_text(cell);
                            })},
          {"cell", cell_text(controls.front())}});
}

std::vector<Diagnostic> findings_of(const Cannon& cannon) {
  const Scene& scene = cannon.scene();
  std::vector<Diagnostic> findings;
  for (const Input& input : scene.inputs.value_or(std::vector<Input>{})) {
    findings.push_back(diagnostic("scanned_input", "Input: the {block} at {cell}.",
                                  {{"block", std::string(cannon.world().at(input.press).name())},
                                   {"cell", cell_text(input.press)}}));
  }
  if (scene.body) {
    findings.push_back(
        diagnostic("scanned_body", "Body: from {from} to {to}.",
                   {{"from", cell_text(scene.body->from)}, {"to", cell_text(scene.body->to)}}));
  }
  if (!scene.payload.empty()) {
    findings.push_back(diagnostic(
        "scanned_payload", "Payload: what comes from {cells}.",
        {{"count", std::to_string(scene.payload.size())}, {"cells", cells_text(scene.payload)}}));
  }
  for (const Dial& dial : cannon.dials()) {
    if (dial.machine_dial) {
      findings.push_back(finding_of(dial, scene.dials[*dial.machine_dial]));
    }
  }
  return findings;
}

}  // namespace tntaim::scanning
