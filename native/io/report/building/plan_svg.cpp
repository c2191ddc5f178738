// The picture of a plan: its materials and legend, then a grid for each layer. Lengths are pixels.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "base/encoding.hpp"
#include "io/plot/plot_marks.hpp"
#include "io/report/building/plan_marks.hpp"
#include "io/report/building/plan_report.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

using plot::Point;
using plot::text_element;

constexpr std::size_t most_blocks_drawn = 50'000;
constexpr double side = 40;
constexpr double half = side / 2;
constexpr double margin = 20;
constexpr double line_height = 20;
constexpr double narrowest_page = 960;
constexpr double digit_width = 7;
constexpr std::string_view dust_colour = "#c8201a";
constexpr std::string_view centred = R"(text-anchor="middle")";
constexpr std::string_view bold = R"(font-weight="bold")";

struct Paint {
  std::string_view words;
  std::string_view fill;
};

/// By the last word of the kind. All are light, so that ink shows on them.
std::string_view fill_of(const std::string& kind) {
  constexpr auto paints = std::to_array<Paint>({
      {"dispenser dropper hopper tnt", "#f6c177"},
      {"repeater comparator torch observer", "#f7c9c4"},
      {"button lever", "#fbe94f"},
      {"source", "#6db7ec"},
      {"water", "#d6ebfa"},
      {"dust", "#fff"},
      {"glass pane", "#d9f3ec"},
      {"piston", "#bfe0a8"},
      {"sign trapdoor ladder door gate fence", "#e3cfae"},
      {"slab stairs", "#ddd3ea"},
  });
  if (kind == "redstone block") {
    return "#ee8a82";
  }
  const std::string_view word = block_table::split(kind, ' ').back();
  const auto* const paint = std::ranges::find_if(
      paints, [&](const Paint& one) { return block_table::is_one_of(word, one.words); });
  return paint == paints.end() ? "#c9ced4" : paint->fill;
}

std::string square(Point at, double length, std::string_view attributes) {
  return fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" {3}/>)", at.x, at.y, length,
                     attributes);
}

/// Draws `path`, which is for the north side of a cell whose middle is 0 0, on that side.
std::string on_side(Direction way, std::string_view path, std::string_view colour) {
  constexpr std::array degrees{0, 0, 0, 180, 270, 90};
  return fmt::format(R"svg(<path d="{}" fill="{}" transform="rotate({})"/>)svg", path, colour,
                     degrees.at(static_cast<std::size_t>(way)));
}

/// The lines of dust and of rails.
std::string arms_of(const Block& block) {
  const block_table::State state = block_table::parse_state(block.state);
  const bool is_dust = state.name == "redstone_wire";
  if (!is_dust && !state.name.ends_with("rail")) {
    return {};
  }
  const std::string_view colour = is_dust ? dust_colour : plot::colour::grey;
  std::string arms = square({-4, -4}, 8, fmt::format(R"(fill="{}")", colour));
  using enum Direction;
  for (const auto& [name, way] : {std::pair("north", north), std::pair("south", south),
                                  std::pair("west", west), std::pair("east", east)}) {
    if (is_dust ? state.value_of(name) != "none"
                : state.value_of("shape").find(name) != std::string_view::npos) {
      arms += on_side(way, "M-2 0v-20h4v20z", colour);
    }
  }
  return arms;
}

/// With its middle at 0 0.
std::string cell_drawing(const PlanMark& mark, const std::string& code, std::string_view arms) {
  std::string svg = square({-half, -half}, side,
                           fmt::format(R"(fill="{}" stroke="#59636e")", fill_of(mark.kind)));
  svg += arms;
  std::string note = mark.setting;
  if (const std::optional<Direction> way = mark.front ? mark.front : mark.fixed;
      way && axis_of(*way) == 1) {
    note = std::string(*way == Direction::up ? "up" : "down") + (note.empty() ? "" : ",") + note;
  } else if (way) {
    svg += on_side(*way, mark.front ? "M0-20l7 9h-14z" : "M-17-20h34v4h-34z", plot::colour::ink);
  }
  // A repeater's setting is what a builder looks for.
  const bool joins = mark.kind == "repeater";
  if (mark.kind != "redstone dust") {
    const double y = note.empty() || joins ? 4 : -1;
    svg += text_element({0, y}, joins ? code + note : code,
                        R"(text-anchor="middle" font-weight="bold")");
  }
  if (!note.empty() && !joins) {
    svg += text_element({0, 9}, note, R"(text-anchor="middle" font-size="9")");
  }
  if (mark.holds > 0) {
    svg += fmt::format(R"(<circle cx="13" cy="13" r="4" fill="{}"/>)", dust_colour);
  }
  return svg;
}

std::string group_at(Point at, std::string_view inside, double scale = 1) {
  return fmt::format("<g transform=\"translate({} {}){}\">{}</g>\n", at.x, at.y,
                     scale == 1 ? "" : fmt::format(" scale({})", scale), inside);
}

class PlanPage {
 public:
  explicit PlanPage(const Plan& plan)
      : plan_(plan), size_(size_of(plan)), codes_(kind_codes(plan)) {
    for (const Cell cell : {plan.bounds.from, plan.bounds.to}) {
      label_length_ =
          std::max({label_length_, digit_width * static_cast<double>(std::to_string(cell.x).size()),
                    digit_width * static_cast<double>(std::to_string(cell.z).size())});
    }
    const double across = label_length_ + margin + (side * size_.x) + margin;
    width_ = std::max(narrowest_page, across + margin);
    add_heading();
    add_lists();
    add_layers(across);
  }

  void write(std::ostream& out) const {
    out << fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                       R"(viewBox="0 0 {0} {1}" role="img" font-size="12" fill="{2}" )"
                       R"(font-family="Helvetica, Arial, sans-serif">)",
                       width_, bottom_ + margin, plot::colour::ink)
        << "\n<title>Building plan</title>\n"
        << R"(<rect width="100%" height="100%" fill="#fff"/>)" << '\n'
        << body_ << "</svg>\n";
  }

 private:
  void add_line(std::string_view text, std::string_view attributes = {}) {
    bottom_ += line_height;
    body_ += text_element({margin, bottom_}, text, attributes);
  }

  void add_heading() {
    add_line("Building plan", R"(font-size="18" font-weight="bold")");
    add_line(fmt::format(
        "{} x {} x {} blocks for {}, with the lowest corner at {}. Each layer is "
        "seen from above, with north at the top and east on the right.",
        size_.x, size_.y, size_.z, to_string(plan_.game), cell_text(plan_.bounds.from)));
    add_line("Pour water once its walls stand, and fill the containers last.");
  }

  /// Three columns: materials, blocks, and marks.
  void add_lists() {
    constexpr double row = 26;
    const double top = bottom_ + 36;
    Point at{margin, top};
    const auto start = [&](double x, std::string_view title) {
      at = {x, top};
      body_ += text_element(at, title, bold);
    };
    const auto add = [&](std::string_view text, std::string_view drawing = {}) {
      at.y += drawing.empty() ? line_height : row;
      body_ += drawing.empty() ? "" : group_at({at.x + 12, at.y - 4}, drawing, 0.6);
      body_ += text_element({at.x + (drawing.empty() ? 0 : 32), at.y}, text);
      bottom_ = std::max(bottom_, at.y);
    };
    start(margin, "Materials");
    for (const Material& material : plan_.materials) {
      const std::string stacks = stacks_text(material);
      add(fmt::format("{} {}{}", material.count, excerpt(material.item, 30),
                      stacks.empty() ? "" : " (" + stacks + ")"));
    }
    start(270, "Blocks");
    for (const auto& [kind, code] : codes_) {
      const bool is_dust = kind == "redstone dust";
      add(kind.starts_with("flowing") ? kind + " (comes by itself)" : kind,
          cell_drawing({kind}, code,
                       is_dust ? arms_of(*find_block("redstone_wire[east=side,west=side]")) : ""));
    }
    start(520, "Marks");
    add("Its front, spout or tall side is here.", cell_drawing({"stone", Direction::east}, "", ""));
    add("The signal's way: look along it to place. R4 takes 3 clicks.",
        cell_drawing({"repeater", Direction::east, {}, "4"}, "R", ""));
    add("It is fixed to the block on this side, or hinged there.",
        cell_drawing({"sign", {}, Direction::west}, "", ""));
    add("up, down: its front. top: in the upper half. wet: waterlogged.",
        cell_drawing({"stone", {}, {}, "top"}, "", ""));
    add("The layer below has a block here.", below_drawing());
    for (const std::string& load : loads_text(plan_)) {
      add(excerpt(load), cell_drawing({.kind = "dispenser", .holds = 1}, "", ""));
    }
  }

  static std::string below_drawing() { return square({-6, -6}, 12, R"(fill="#e6e9ec")"); }

  void add_layers(double across) {
    const double above =
        (2 * line_height) + (turns_labels() ? label_length_ : line_height) + margin;
    Point at{width_, bottom_};
    const Layer* below = nullptr;
    for (const Layer& layer : plan_.layers) {
      if (!layer.blocks.empty()) {
        if (at.x + across > width_) {
          at = {margin, bottom_};
          bottom_ += above + (side * size_.z);
        }
        body_ += text_element({at.x, at.y + 44}, fmt::format("Layer y = {}", layer.y),
                              R"(font-size="15" font-weight="bold")");
        body_ += group_at({at.x + label_length_ + 8, at.y + above},
                          grid_drawing() + layer_drawing(layer, below));
        at.x += across;
      }
      below = &layer;
    }
  }

  [[nodiscard]] bool turns_labels() const { return label_length_ > side - 4; }

  [[nodiscard]] std::string grid_drawing() const {
    const double right = side * size_.x;
    std::string svg;
    std::string lines = fmt::format("M0 0H{}V{}H0z", right, side * size_.z);
    for (int x = 0; x < size_.x; ++x) {
      const std::string label = std::to_string(plan_.bounds.from.x + x);
      lines += fmt::format("M{} 0v{}", side * x, side * size_.z);
      svg += turns_labels() ? text_element({6, (side * x) + half + 4}, label,
                                           R"svg(transform="rotate(-90)")svg")
                            : text_element({(side * x) + half, -6}, label, centred);
    }
    for (int z = 0; z < size_.z; ++z) {
      lines += fmt::format("M0 {}h{}", side * z, right);
      svg += text_element({-6, (side * z) + half + 4}, std::to_string(plan_.bounds.from.z + z),
                          R"(text-anchor="end")");
    }
    svg += text_element({-4, -6}, "z \\ x", R"(text-anchor="end" font-size="10")");
    svg += group_at({right + 14, half},
                    on_side(Direction::north, "M0-18l6 16h-12z", plot::colour::ink) +
                        text_element({0, 12}, "N", centred));
    return svg + fmt::format(R"(<path d="{}" fill="none" stroke="#dde1e6"/>)", lines);
  }

  [[nodiscard]] Point middle_of(Cell cell) const {
    return {(side * (cell.x - plan_.bounds.from.x)) + half,
            (side * (cell.z - plan_.bounds.from.z)) + half};
  }

  [[nodiscard]] std::string layer_drawing(const Layer& layer, const Layer* below) const {
    std::string svg;
    for (const PlannedBlock& planned :
         below == nullptr ? std::span<const PlannedBlock>() : below->blocks) {
      svg += group_at(middle_of(planned.cell), below_drawing());
    }
    for (const PlannedBlock& planned : layer.blocks) {
      const PlanMark mark = mark_of(planned);
      svg +=
          group_at(middle_of(planned.cell),
                   fmt::format("<title>{}: {}</title>{}", cell_text(planned.cell),
                               plot::escaped(planned.block->state),
                               cell_drawing(mark, codes_.at(mark.kind), arms_of(*planned.block))));
    }
    return svg;
  }

  const Plan& plan_;
  Cell size_;
  std::map<std::string, std::string> codes_;
  double label_length_ = 3 * digit_width;
  double width_ = 0;
  double bottom_ = 12;
  std::string body_;
};

}  // namespace

void write_svg(std::ostream& out, const Plan& plan) {
  std::size_t blocks = 0;
  for (const Layer& layer : plan.layers) {
    blocks += layer.blocks.size();
  }
  if (blocks > most_blocks_drawn) {
    refuse("plan_too_large_to_draw",
           "The plan has {count} blocks, and a picture holds at most {limit}. Export it, and build "
           "it with Litematica.",
           {{"count", std::to_string(blocks)}, {"limit", std::to_string(most_blocks_drawn)}});
  }
  PlanPage(plan).write(out);
}

}  // namespace tntaim
