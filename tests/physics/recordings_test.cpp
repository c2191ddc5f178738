// Figures that other people took from the game. Every comparison is exact unless it says otherwise.
#include <catch2/generators/catch_generators.hpp>
#include <fstream>
#include <map>
#include <sstream>

#include "io/scene/json.hpp"
#include "physics/rule_checks.hpp"

namespace tntaim::test {
namespace {

std::stringstream recording(const std::string& name) {
  const std::string path = "../shared/recordings/" + name;
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    SKIP(path << " is not here");
  }
  std::stringstream text;
  text << file.rdbuf();
  return text;
}

struct Row {
  std::map<std::string, std::string> cells;

  double operator[](const std::string& column) const { return std::stod(cells.at(column)); }
  [[nodiscard]] int tick() const { return std::stoi(cells.at("tick")); }
  [[nodiscard]] Vec3 vector(const std::string& prefix, const std::string& suffix = "") const {
    const Row& row = *this;
    return {row[prefix + "x" + suffix], row[prefix + "y" + suffix], row[prefix + "z" + suffix]};
  }
};

std::vector<Row> rows_of(const std::string& name) {
  std::stringstream text = recording(name);
  std::string header;
  text >> header;
  std::vector<Row> rows;
  for (std::string line; text >> line;) {
    std::istringstream columns(header);
    std::istringstream values(line);
    Row& row = rows.emplace_back();
    for (std::string column; std::getline(columns, column, ',');) {
      std::getline(values, row.cells[column], ',');
    }
  }
  REQUIRE_FALSE(rows.empty());
  return rows;
}

/// Each run starts with a row for tick 0.
void check_flights(const std::vector<Row>& rows, const char* game, EntityKind kind) {
  Trial trial;
  for (const Row& row : rows) {
    if (row.tick() == 0) {
      trial = Trial(game).tnt(row.vector(""), row.vector("v"));
      trial.last().entity = kind;
      continue;
    }
    CAPTURE(game, row["run"], row.tick());
    const PathPoint point = trial.after(row.tick());
    CHECK(point.position == row.vector(""));
    CHECK(point.velocity == row.vector("v"));
  }
}

void check_pushes(const std::string& name, EntityKind kind) {
  const char* game = GENERATE("1.17", "1.20.1", "1.21.11", "26.1");
  for (const Row& row : rows_of(name)) {
    Trial trial(game);
    trial.charge(row.vector("charge_")).tnt(row.vector(""), row.vector("v", "_before")).held();
    trial.last().entity = kind;
    CAPTURE(game, row.vector(""));
    CHECK(trial.after(1).velocity == row.vector("v", "_after"));
  }
}

}  // namespace

TEST_CASE("Recorded: TNT in free flight", "[recording]") {
  check_flights(rows_of("tnt_free_flight.csv"), GENERATE("1.17", "1.20.1", "1.21.11", "26.1"),
                EntityKind::tnt);
}

TEST_CASE("Recorded: a pearl in free flight, in the old order and the new", "[recording]") {
  const auto [order, game] = GENERATE(std::pair("old", "1.16.5"), std::pair("old", "1.20.4"),
                                      std::pair("new", "1.21.2"), std::pair("new", "26.3"));
  std::vector<Row> rows = rows_of("pearl_free_flight.csv");
  std::erase_if(rows,
                [wanted = order](const Row& row) { return row.cells.at("tick_order") != wanted; });
  REQUIRE_FALSE(rows.empty());
  check_flights(rows, game, EntityKind::pearl);
}

TEST_CASE("Recorded: TNT pushes TNT, out to the world border", "[recording]") {
  check_pushes("tnt_pushes_tnt.csv", EntityKind::tnt);
}

TEST_CASE("Recorded: TNT pushes a pearl", "[recording]") {
  check_pushes("tnt_pushes_pearl.csv", EntityKind::pearl);
}

TEST_CASE("Recorded: lit TNT hops on stone, and slides to rest", "[recording]") {
  const bool endless_floor = GENERATE(false, true);
  Trial trial("1.20.1");
  endless_floor ? trial.ground(-60) : trial.blocks({-1, -61, -1}, {1, -61, 1}, "stone");
  trial.tnt({0.5, -60, 0.5}, {0.02, 0.2F, 0});
  for (const Row& row : rows_of("tnt_hop_on_stone_1.20.1.csv")) {
    CAPTURE(endless_floor, row.tick());
    const PathPoint point = trial.after(row.tick());
    CHECK(point.position.y == row["y"]);
    CHECK(point.velocity.y == row["vy"]);
    CHECK(point.grounded == (row["on_ground"] == 1));
    // This column was published with eight decimals.
    CHECK(point.velocity.x == about(row["horizontal_speed"], 0.5e-8));
  }
}

TEST_CASE("Recorded: sand in free fall", "[recording]") {
  for (const Row& row : rows_of("sand_free_fall_1.20.1.csv")) {
    const PathPoint point = Trial("1.20.1").sand({0.5, -45, 0.5}).after(row.tick());
    CAPTURE(row.tick());
    CHECK(point.position.y == row["y"]);
    CHECK(point.velocity.y == row["vy"]);
  }
}

TEST_CASE("Recorded: the centre of an explosion", "[recording]") {
  for (const Row& row : rows_of("tnt_explosion_centre.csv")) {
    const Vec3 centre = row.vector("centre_");
    const Vec3 feet =
        row.cells.at("x").empty() ? Vec3{centre.x, row["y"], centre.z} : row.vector("");
    CHECK(Trial("1.20.1").ground(feet.y).tnt(feet).run().explosions.at(0).centre == centre);
  }
}

TEST_CASE("Recorded: the fuses of TNT lit by a blast", "[recording]") {
  std::map<int, double> recorded;
  double recorded_total = 0;
  for (const Row& row : rows_of("chained_fuse_counts_1.20.1.csv")) {
    recorded[static_cast<int>(row["fuse"])] = row["count"];
    recorded_total += row["count"];
  }
  Trial trial("1.20.1");
  trial.blocks({-1, 99, -1}, {1, 101, 1}, "tnt").charge({0.5, 100.5, 0.5});
  trial.options.seed = 1;
  std::map<int, double> drawn;
  double drawn_total = 0;
  for (trial.options.shot = 0; trial.options.shot < 100; ++trial.options.shot) {
    for (const Track& track : trial.run(1).entities) {
      if (track.group == "chained") {
        ++drawn[track.path.front().fuse];
        ++drawn_total;
      }
    }
  }
  REQUIRE(drawn.size() == recorded.size());
  double chi_squared = 0;
  for (const auto& [fuse, count] : recorded) {
    const double expected = drawn.at(fuse) * recorded_total / drawn_total;
    chi_squared += (count - expected) * (count - expected) / expected;
  }
  // Two samples of one distribution pass this 999 times in 1,000, with 19 degrees of freedom.
  CHECK(chi_squared / (1 + (recorded_total / drawn_total)) < 43.8);
}

TEST_CASE("Recorded: 1,454 charges push one pearl", "[recording]") {
  const JsonDocument document(recording("pearl_stack_1454_1.16.5.json").str());
  const JsonView report = document.root();
  Trial trial(report.at("game_version").text());
  trial.options.exhaustive = GENERATE(false, true);
  // The layout is inferred: the pearl moves once before the blasts, whose feet are at y = 151.
  trial.pearl(report.at("pearl_summon_pos").point());
  const JsonView charges = report.at("charges_in_summon_order");
  for (std::size_t i = 0; i < charges.size(); ++i) {
    const Vec3 summoned = charges.item(i).at("summon_pos").point();
    trial.charge({summoned.x, 151, summoned.z}, charges.item(i).at("count").whole());
  }
  trial.scene.groups.front().payload = true;
  trial.options.paths = Paths::payloads;
  const Vec3 seen = report.at("pearl_pos_in_game").point();
  const Vec3 end = trial.run(report.at("reported_tick").whole()).entities.at(0).end.position;
  CHECK(end.x == seen.x);
  CHECK(end.y == seen.y);
  // The one recorded figure that the rules do not give exactly.
  CHECK(end.z == about(seen.z, 4.5e-15));
}

}  // namespace tntaim::test
