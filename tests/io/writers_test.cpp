// CSV, text tables and plots.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <limits>
#include <sstream>

#include "io/plot/plot.hpp"
#include "io/plot/plot_scale.hpp"
#include "io/plot/terrain_view.hpp"
#include "io/report/csv.hpp"
#include "io/report/text_table.hpp"
#include "io/report/wording.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr double infinity = std::numeric_limits<double>::infinity();

std::string svg_of(const plot::Figure& figure) {
  std::ostringstream out;
  plot::write_svg(out, figure);
  return out.str();
}

/// The corners of the boxes that have this label, as x, y, x, y.
std::vector<double> boxes(const std::vector<plot::Series>& all, std::string_view label) {
  std::vector<double> numbers;
  for (const plot::Series& series : all) {
    for (const plot::Point point : series.points) {
      if (series.label == label) {
        numbers.insert(numbers.end(), {point.x, point.y});
      }
    }
  }
  return numbers;
}

}  // namespace

TEST_CASE("text in a CSV stays text, and numbers stay numbers") {
  std::ostringstream out;
  CsvWriter csv(out);
  csv.texts({"=1+1", " @a", "-b", "＋c", "\t=d", "e,\"f\"", "g;=h", "i\nj", ""}).end_row();
  csv.number(-0.1).number(0.1 + 0.2).number(infinity).flag(true).end_row();
  CHECK(out.str() ==
        "'=1+1,' @a,'-b,'＋c,' =d,\"e,\"\"f\"\"\",\"g;=h\",i j,\n"
        "-0.1,0.30000000000000004,,true\n");
}

TEST_CASE("a table lines up wide letters, and drops empty columns") {
  const std::vector<TextRow> rows{{"大砲", "", "5"}, {"a", "", "100"}};
  std::ostringstream out;
  write_table(out, {{"who", Align::left}, {"unused"}, {"n"}}, rows.size(),
              [&](std::size_t i) { return rows[i]; });
  CHECK(out.str() == "  who     n\n  大砲    5\n  a     100\n");
}

TEST_CASE("a miss is worded as a gunner sees it") {
  CHECK(offset_text({-1.234, 0.5, 2}) == "1.23 short, 0.50 right, 2.00 high");
  CHECK(offset_text({3, -0.5, -2}) == "3.00 long, 0.50 left, 2.00 low");
  CHECK(offset_text({0.001, -0.001, 0}) == "on target");
}

TEST_CASE("a chance is never rounded to a certainty") {
  CHECK(percent_text(0.999) == ">99%");
  CHECK(percent_text(0.001) == "<1%");
  CHECK(percent_text(1) == "100%");
  CHECK(percent_text(0) == "0%");
}

TEST_CASE("text in an SVG stays text") {
  const std::string markup = "<b x=\"&\">\x01\xFF";
  const std::string svg = svg_of({markup,
                                  {markup},
                                  {{.title = markup,
                                    .x = {markup},
                                    .y = {markup},
                                    .series = {{markup, plot::Mark::dots, {{0, 0}}, markup}}}}});
  CHECK_THAT(svg, ContainsSubstring("&lt;b x=&quot;&amp;&quot;&gt;\uFFFD\uFFFD"));
  CHECK_THAT(svg, !ContainsSubstring("<b ") && !ContainsSubstring("\x01"));
}

TEST_CASE("values map to pixels upward, or as reversed, and in equal scale") {
  plot::Panel panel{.x = {"", 0, 10}, .y = {"", 0, 10}};
  const plot::Area area{10, 20, 200, 100};
  CHECK(fit_scales(panel, area).first.pixel(2.5) == 60);
  CHECK(fit_scales(panel, area).second.pixel(10) == 20);
  panel.y.reversed = true;
  CHECK(fit_scales(panel, area).second.pixel(10) == 120);
  panel.equal_scale = true;
  CHECK(fit_scales(panel, area).first.min == -5);
}

TEST_CASE("axes are marked at round numbers") {
  const auto marks = [](double min, double max) {
    std::string texts;
    for (const plot::GridLine& line : plot::grid_lines({min, max, 0, 400}, 70)) {
      texts += line.text + " ";
    }
    return texts;
  };
  CHECK(marks(-3, 103) == "0 20 40 60 80 100 ");
  CHECK(marks(-0.11, 0.11) == "-0.10 -0.05 0.00 0.05 0.10 ");
  CHECK(marks(29'999'990, 29'999'995) == "29999990 29999991 29999992 29999993 29999994 29999995 ");
}

TEST_CASE("a plot of nothing, one point or wild values has only finite coordinates") {
  const std::vector<std::vector<plot::Point>> cases{
      {}, {{5, 5}}, {{0, 0}, {infinity, 1}, {std::nan(""), 2}, {-1e308, 1e308}, {1e-320, 1}}};
  for (const auto& points : cases) {
    const std::string svg =
        svg_of({.panels = {{.series = {{.points = points}}, .equal_scale = true}}});
    CHECK_THAT(svg, !ContainsSubstring("nan") && !ContainsSubstring("inf"));
  }
}

TEST_CASE("a plot's size is bounded by its pixels, not by its points") {
  plot::Series line;
  for (int i = 0; i < 200'000; ++i) {
    line.points.push_back({static_cast<double>(i), static_cast<double>(i)});
  }
  plot::Series dots = line;
  dots.mark = plot::Mark::dots;
  CHECK(svg_of({.panels = {{.series = {line, dots}}}}).size() < 50'000);
}

TEST_CASE("the side view cuts the terrain along the shot, in the blocks' own shapes") {
  const Cannon cannon(Scene{.ground = 64,
                            .blocks = {{{{-2, 64, 14}, {2, 69, 17}}, "stone"},
                                       {{{0, 64, 0}, {0, 64, 0}}, "stone_slab[type=top]"},
                                       {{{0, 64, 1}, {0, 64, 2}}, "water"},
                                       {{{5, 64, 8}, {5, 90, 8}}, "stone"}},
                            .body = CellRange{{0, 64, 0}, {0, 64, 2}},
                            .groups = {{.name = "shot", .positions = {{0.5, 70, 0.5}}}}});
  const ShotPlane southward({0.5, 64, 0.5}, {0.5, 64, 40});
  REQUIRE(southward.along() == 2);
  const auto section = terrain_section(cannon, southward, {{-9, 60, -5}, {9, 99, 50}});
  CHECK(boxes(section, "ground") == std::vector<double>{-5, 60, 50, 64});
  CHECK(boxes(section, "cannon") == std::vector<double>{0, 64.5, 1, 65});
  CHECK(boxes(section, "water") == std::vector<double>{1, 64, 3, 65});
  CHECK(boxes(section, "blocks") == std::vector<double>{14, 64, 18, 70});
}

TEST_CASE("the top view keeps a thin post on a very long shot") {
  const Cannon cannon(Scene{.blocks = {{{{5003, 64, 7}, {5003, 70, 7}}, "stone"}},
                            .groups = {{.name = "shot", .positions = {{0.5, 70, 0.5}}}}});
  const auto map = terrain_map(cannon, {{}, {1, 0, 0}}, {{0, 0, -99}, {1e6, 99, 99}});
  CHECK(boxes(map, "blocks") == std::vector<double>{4992, 0, 5008, 16});
}

}  // namespace tntaim::test
