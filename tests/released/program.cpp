// Calls every function of the first release's headers. See README.md.
#include <cmath>
#include <iostream>
#include <sstream>
#include <tntaim/format.hpp>
#include <tntaim/import.hpp>
#include <tntaim/models.hpp>
#include <tntaim/observed.hpp>
#include <tntaim/saved_world.hpp>

#include "check.hpp"

namespace released {
namespace {

using namespace tntaim;

bool near(double a, double b, double slack = 1e-9) { return std::abs(a - b) <= slack; }

template <typename Work>
bool is_refused(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return !error.diagnostic().code.empty();
  }
  return false;
}

template <typename Report>
void write_in_every_style(const Report& report, const std::string& csv_start) {
  std::ostringstream text;
  std::ostringstream json;
  std::ostringstream csv;
  std::ostringstream svg;
  write_text(text, report);
  write_json(json, report);
  write_csv(csv, report);
  write_svg(svg, report);
  check(!text.str().empty() && json.str().starts_with(R"({"format":1,)"));
  check(csv.str().starts_with(csv_start) && svg.str().find("</svg>") != std::string::npos);
}

void use_geometry_and_rules() {
  static_assert(dot(Vec3{1, 2, 3} + Vec3{1, 0, 0} * 2 - Vec3{}, direction_of(Facing::east)) == 3);
  static_assert(chunk_of(cell_at({-0.5, 0, 16})) == Chunk{-1, 1} && floor_to_int(-0.5) == -1);
  static_assert(corner_of({1, 2, 3})[1] == 2 && Cell{1, 2, 3}[2] == 3);
  constexpr CellRange cube{{0, 0, 0}, {1, 1, 1}};
  static_assert(cube.contains({1, 1, 1}) && cube.overlaps(cube));
  check(parse_game_version("1.8.8") == GameVersion{1, 8, 8});
  check(to_string(GameVersion{26, 3, 0}) == "26.3" && to_string(Event::explode) == "explode");
  check(rules_for({1, 21, 11}) == Rules{} && Physics{.gravity = 2}.modified());
  check(rules_for({1, 21, 11}, Server::paper, {50}).tnt_ticks_allowed == 50);
  check(rule_warnings({99, 1, 0}, Server::vanilla, {}).size() == 1);
  check(near(priming_velocity(0.25).y, 0.2, 1e-7));
}

void use_terrain() {
  const BlockRef stone = find_block("stone");
  check(stone->name() == "stone" && stone->resistance == 6 && air_block()->air);
  const Block& own = *stone;
  check(!own.oversized && !own.open_water && own.ray_cost > 0 && own.planes.size() == 3);
  check(make_block({"mod:cube", {{{0, 0, 0}, {1, 1, 1}}}})->hash != own.hash);
  check(hosted_block("mod:post", {{{0, 0, 0}, {0.5, 1, 0.5}}}, 3)->resistance == 3);
  check(turned_block_state("ladder[facing=north]", 2).find("facing=south") != std::string::npos);

  const World world = World::unknown().with_columns(
      {{{0, 0}, {ColumnStatus::ticking, 4, {make_section({stone})}}}});
  check(world.at({3, 70, 3}).name() == "stone" && world.column({0, 0})->lowest_section == 4);
  check(world.without_columns(world.chunks()).closed().at({3, 70, 3}).air && world.bytes() > 0);
  const std::vector<World::Fill> fills{{{{0, 0, 0}, {2, 2, 2}}, stone}};
  check(World().with_blocks(fills).bounds().value_or(CellRange{}).contains({2, 2, 2}));
  check(is_refused([] {
    SavedWorld saved("no such world", Dimension::nether, BlockSet::modern);
    saved.load(saved.world().chunks());
    return saved.warnings();
  }));
}

void use_cannon() {
  check(!examples().empty() && format_version >= 1);
  const Scene scene = example_scene("trough");
  check(read_scene(find_example("trough").text) == scene);
  check(read_scene(write_scene(scene)) == scene && !without_scenery(scene).ground);
  check(place(scene, {{9, 70, 9}, Facing::north, true}).facing == Facing::north);
  check(is_refused([] { return read_scene_file("no such file.json"); }));

  const Cannon cannon(scene, World(), rules_for(scene.game));
  Setting setting = cannon.default_setting();
  cannon.set(setting, "charge.count", "16");
  cannon.set(setting, "shot.tick", "20rt");
  const Dial& dial = cannon.dials().front();
  check(dial.offers(dial.value(dial.size() - 1)) && dial.switches_for(16).empty());
  check(cannon.tnt_used(setting) == 17 && cannon.groups(setting).front().count.value == 16);
  check(cannon.scene() == scene && cannon.warnings().empty() && !cannon.rules().modified);
  check(cannon.world().bounds().has_value() && repeaters_for(40).on_four == 5);

  // The trough's worked values.
  const Target target{{140.365, 71.644, 0.5}, false};
  const Prediction shot = predict(cannon, setting, {1000, true, Paths::payloads});
  check(near(shot.entities.front().end.position.x, target.point.x, 1e-3));
  write_in_every_style(PredictReport{cannon, setting, shot, false}, "group,index,tick,x,y,z,");

  WorkerPool pool(2);
  std::atomic<bool> cancel = false;
  std::atomic<float> progress = 0;
  const Control control{&pool, &cancel, std::nullopt, &progress};
  SolveCache cache(1U << 20U);
  const SolveOptions options{target, 1, 2, 1000, true, false, false, 24, 400, 0, false, &cache};
  use_vector_target(vector_targets().back());
  const SolveResult result = solve(cannon, options, control);
  check(result.solutions.front().setting == setting && cache.bytes() > 0);
  write_in_every_style(SolveReport{cannon, options, result, shot, 0.5}, "charge.count,shot.tick,");

  const RangeTable table = range_table(cannon, {1000, true, {16, 40}}, control);
  check(export_ucsm(cannon, table, true).settings == "charge.count=16 shot.tick=40\n");
  write_in_every_style(TableReport{cannon, table}, "charge.count,shot.tick,r,theta,");
  const SpreadOptions few{target, 2, 5, 7, 1000, true, false};
  const Spread scatter = spread(cannon, setting, few, control);
  check(scatter.ends.size() == 5 && scatter.nominal == shot.entities.front().end);
  write_in_every_style(SpreadReport{cannon, setting, few, scatter}, "shot,event,");
  const BlastReport blast = blast_at(cannon, {69.5, 68, 0.5}, 4);
  check(!blast.broken.empty());
  write_in_every_style(DamageReport{cannon, setting, shot.explosions, blast}, "x,y,z,block,");

  std::atomic<int> calls = 0;
  pool.for_each(3, [&](std::size_t /*index*/) { ++calls; });
  check(calls == 3 && pool.threads() == 2);
  cancel = true;
  try {
    control.check();
    check(false);
  } catch (const Interrupted& stop) {
    check(!stop.timed_out());
  }
}

/// What a host would record of these entities.
Recording recording_of(const Scene& stage, const std::vector<Sample>& entities) {
  const Prediction shot = predict(Cannon(live_scene(stage, entities)), {}, {.paths = Paths::all});
  Recording recording{stage, {{0, entities, entities, {}}}};
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const std::vector<PathPoint>& path = shot.entities.at(i).path;
    recording.frames.resize(std::max(recording.frames.size(), path.size()));
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
      const PathPoint& at = path[tick];
      Frame& frame = recording.frames[tick];
      frame.tick = at.tick;
      (tick + 1 == path.size() ? frame.gone : frame.entities)
          .push_back(
              {entities[i].id, EntityKind::tnt, at.position, at.velocity, at.fuse, 4, at.grounded});
    }
  }
  return recording;
}

void use_observations() {
  const Scene stage{.ground = 64};
  const Recording recording =
      recording_of(stage, {{1, EntityKind::tnt, {0.5, 64, 0.5}, {0, 0.2F, 0}, 30},
                           {2, EntityKind::tnt, {1.5, 64, 0.5}, {0, 0.2F, 0}, 80}});
  const Trace replay = trace(recording);
  check(replay.flights.size() == 2 && !replay.parting);
  const Lesson lesson = learn(recording, World(), {{0, 64, 3}, "world", std::nullopt});
  check(lesson.scene.learned && lesson.scene.groups.size() == 2 && lesson.real_end.x > 2);
  const Cannon cannon(lesson.scene);
  check(planned_shot(cannon, lesson.shot, 1).size() == 2);
  const Firing firing = plan_firing(cannon, World(), lesson.shot, 1);
  check(firing.spawns.size() == 2 && !firing.payload_only);
  check(!plan_self_test(stage, World(), {0.5, 64, 0.5}).spawns.empty());
  check(judge_self_test(recording).trace.compared > 0);
}

void use_imports_and_models() {
  const Imported ratio = import_cannon("power GT: 0 (64)\nsand GT: 4 (20)\n", {GameVersion{}});
  check(ratio.format == ImportFormat::ratio && !to_string(ratio.format).empty());

  const formula::Launch launch =
      formula::launch_reaching(120, 70, 64, 3 * formula::ticks_per_second);
  check(near(formula::state_at(launch, 60, formula::Form::exact).r, 120));
  check(near(formula::simulate(launch, 60).back().y, 70, 1e-6) && launch.v0r < formula::max_speed);
  check(formula::furthest_launch(4, 64, 64, 80).reachable);
  const tether::Setup setup{{320, 120}, {}, {520, 100}, {0, 12}, 2, 8, {640, 480}, {}, 30};
  check(tether::simulate(setup, 10).path.back().tick == 10);
}

}  // namespace
}  // namespace released

int main() {
  try {
    released::use_declarations();
    released::use_geometry_and_rules();
    released::use_terrain();
    released::use_cannon();
    released::use_observations();
    released::use_imports_and_models();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
