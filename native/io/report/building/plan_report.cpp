#include "io/report/building/plan_report.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/encoding.hpp"
#include "io/report/building/plan_marks.hpp"
#include "io/report/csv.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"

namespace tntaim {
namespace {

using Codes = std::map<std::string, std::string>;

Json json_of(const PlannedBlock& planned) {
  Json object{{"at", json_of(planned.cell)},
              {"block", planned.block->state},
              {"item", planned.item.empty() ? Json() : Json(planned.item)}};
  for (const ItemStack& slot : planned.contents) {
    object["items"].push_back({{"item", slot.item}, {"count", slot.count}});
  }
  if (planned.output != 0) {
    object["output"] = planned.output;
  }
  return object;
}

std::string token_of(const PlanMark& mark, const Codes& codes) {
  constexpr auto arrows = std::to_array<std::string_view>({"(down)", "(up)", "^", "v", "<", ">"});
  std::string token = codes.at(mark.kind);
  if (mark.front || mark.fixed) {
    token += mark.fixed ? "|" : "";
    token += arrows.at(static_cast<std::size_t>(mark.fixed ? *mark.fixed : *mark.front));
  }
  return token + (mark.setting.empty() ? "" : ":" + mark.setting) + (mark.holds > 0 ? "*" : "");
}

void write_layer(std::ostream& out, const Plan& plan, const Layer& layer, const Codes& codes) {
  const Cell size = size_of(plan);
  const Cell corner = plan.bounds.from;
  std::vector<TextColumn> columns{{"z \\ x"}};
  for (int x = 0; x < size.x; ++x) {
    columns.push_back({std::to_string(corner.x + x), Align::left});
  }
  std::vector<TextRow> rows(static_cast<std::size_t>(size.z), TextRow(columns.size(), "."));
  for (std::size_t z = 0; z < rows.size(); ++z) {
    rows[z].front() = std::to_string(corner.z + static_cast<int>(z));
  }
  for (const PlannedBlock& planned : layer.blocks) {
    const auto column = static_cast<std::size_t>(planned.cell.x - corner.x);
    rows[static_cast<std::size_t>(planned.cell.z - corner.z)][column + 1] =
        token_of(mark_of(planned), codes);
  }
  out << "\nLayer y = " << layer.y << ", " << counted(layer.blocks.size(), "blocks") << ":\n";
  write_table(out, columns, rows.size(), [&](std::size_t row) { return rows[row]; });
}

}  // namespace

Cell size_of(const Plan& plan) {
  return cell_at(corner_of(plan.bounds.to) - corner_of(plan.bounds.from)) + Cell{1, 1, 1};
}

Json json_of(std::span<const Material> materials) {
  Json list = Json::array();
  for (const auto& [item, count] : materials) {
    const int size = stack_size(item);
    list.push_back(
        {{"item", item}, {"count", count}, {"stacks", count / size}, {"rest", count % size}});
  }
  return list;
}

Json json_of(const Layer& layer) {
  Json object{{"y", layer.y}, {"blocks", Json::array()}, {"clear", Json::array()}};
  for (const PlannedBlock& planned : layer.blocks) {
    object["blocks"].push_back(json_of(planned));
  }
  for (const Cell cell : layer.clear) {
    object["clear"].push_back(json_of(cell));
  }
  return object;
}

Json json_of(const Plan& plan) {
  Json answer = answer_json(false, plan.warnings);
  answer["corner"] = json_of(plan.bounds.from);
  answer["size"] = json_of(size_of(plan));
  answer["materials"] = json_of(plan.materials);
  for (const Layer& layer : plan.layers) {
    answer["layers"].push_back(json_of(layer));
  }
  return answer;
}

Json json_of(const Mistake& mistake) {
  return {{"kind", to_string(mistake.kind)},
          {"at", json_of(mistake.cell)},
          {"wanted", mistake.wanted},
          {"found", mistake.found},
          {"property", mistake.property}};
}

void write_materials(std::ostream& out, std::span<const Material> materials) {
  const std::vector<TextColumn> columns{
      {"item", Align::left}, {"count"}, {"in stacks", Align::left}};
  write_table(out, columns, materials.size(), [&](std::size_t i) {
    return TextRow{excerpt(materials[i].item), std::to_string(materials[i].count),
                   stacks_text(materials[i])};
  });
}

void write_text(std::ostream& out, const Plan& plan) {
  const Cell size = size_of(plan);
  out << fmt::format("{} x {} x {} blocks, with the lowest corner at {}.\n\n", size.x, size.y,
                     size.z, cell_text(plan.bounds.from));
  write_materials(out, plan.materials);
  out << "\nEach layer is seen from above, with north at the top.\n"
         "  ^ v < >  where its front points; for a repeater or comparator, where the signal goes\n"
         "  |<       the side by which it is fixed\n"
         "  :4       its setting; a repeater on 4 takes three clicks\n";
  for (const std::string& load : loads_text(plan)) {
    out << "  *        " << load << '\n';
  }
  const Codes codes = kind_codes(plan);
  for (const auto& [kind, code] : codes) {
    out << fmt::format("  {:<8} {}\n", code, kind);
  }
  for (const Layer& layer : plan.layers) {
    if (!layer.blocks.empty()) {
      write_layer(out, plan, layer, codes);
    }
  }
}

void write_json(std::ostream& out, const Plan& plan) { out << json_text(json_of(plan)) << '\n'; }

void write_csv(std::ostream& out, const Plan& plan) {
  CsvWriter csv(out);
  csv.texts({"x", "y", "z", "block", "item", "holds"}).end_row();
  for (const Layer& layer : plan.layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      csv.point(corner_of(planned.cell)).text(planned.block->state).text(planned.item);
      csv.number(mark_of(planned).holds).end_row();
    }
  }
}

void write_json(std::ostream& out, const Exported& exported) {
  Json answer = answer_json(false, exported.warnings);
  answer["corner"] = json_of(exported.corner);
  answer["size"] = json_of(exported.size);
  out << json_text(answer) << '\n';
}

}  // namespace tntaim
