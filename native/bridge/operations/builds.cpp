/// Operations on a build in a host's world or in a file: finding it, scanning it, and running it.
#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.hpp"
#include "bridge/operations/operations.hpp"
#include "io/minecraft/schematic/schematic.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import.hpp"
#include "tntaim/scan.hpp"

namespace tntaim::bridge {
namespace {

/// A server copies all of these within one tick.
constexpr std::size_t most_chunks = 64;
constexpr std::size_t most_storing = 4096;

Cell input_of(const Job& job) { return job.arguments().at("input").cell(); }

CopiedBuild walk_build(Job& job) {
  const Cell input = input_of(job);
  const BlockSet blocks = rules_for(job.snapshot().host().stage.game).blocks;
  const int most_cells = job.arguments().at("most_cells").whole(1, limits::copied_cells);
  TerrainLoop& terrain = job.terrain();
  if (terrain.world().column(chunk_of(input)) == nullptr) {
    terrain.load({chunk_of(input)}, corner_of(input));
  }
  return terrain.run(corner_of(input), [&] {
    return copy_build(terrain.world(), input, blocks, most_cells, job.control());
  });
}

/// Returns false if the host could not tell what the block stores.
bool fill_in(BlockFill& fill, const JsonView& reading) {
  if (find_block(fill.block)->name() == "comparator") {
    const bool powered = fill.block.find("powered=true") != std::string::npos;
    const std::optional<JsonView> output = reading.find("output");
    constexpr int full_power = 15;
    fill.output = output ? output->whole(0, full_power) : full_power * static_cast<int>(powered);
    return output || !powered;
  }
  const std::optional<JsonView> items = reading.find("items");
  for (std::size_t i = 0; items && i < items->size(); ++i) {
    fill.items.push_back({items->item(i).at("item").text(), items->item(i).at("count").whole(0)});
  }
  while (!fill.items.empty() && fill.items.back().count == 0) {
    fill.items.pop_back();
  }
  return items.has_value();
}

/// The build, with the contents that the request's "readings" give.
Scene scene_of_build(Job& job, std::vector<Diagnostic>& warnings) {
  CopiedBuild copy = walk_build(job);
  warnings = std::move(copy.warnings);
  const JsonView list = job.arguments().at("readings");
  std::map<Cell, std::size_t> readings;
  for (std::size_t i = 0; i < list.size(); ++i) {
    readings.emplace(list.item(i).at("cell").cell(), i);
  }
  for (const std::size_t index : copy.storing) {
    BlockFill& fill = copy.blocks[index];
    const auto reading = readings.find(fill.cells.from);
    if (reading == readings.end()) {
      refuse("build_changed",
             "The build changed at {cell} while it was copied. Try again once it is at rest.",
             {{"cell", cell_text(fill.cells.from)}});
    }
    if (!fill_in(fill, list.item(reading->second))) {
      warnings.push_back(diagnostic(
          "contents_unread",
          "The server does not tell what the block at {cell} stores. A container counts as empty, "
          "and a powered comparator as giving 15.",
          {{"cell", cell_text(fill.cells.from)}}));
    }
  }
  const HostWorld& host = job.snapshot().host();
  Scene scene = host.stage;
  scene.physics = host.machine_physics;
  scene.blocks = std::move(copy.blocks);
  scene.body = copy.body;
  return scene;
}

Json flight_json(const Track& track) {
  Json object;
  object["source"] = json_of(track.source.value_or(Cell{}));
  object["first_tick"] = track.path.front().tick;
  object["end"] = json_of(track.end);
  object["states"] = list_of(track.path, [&](const PathPoint& state) {
    return sample_json({.entity = track.entity, .block = track.block}, state);
  });
  return object;
}

Json scanned_json(Job& job, Scanned scanned, std::vector<Diagnostic> warnings) {
  warnings.insert(warnings.end(), scanned.warnings.begin(), scanned.warnings.end());
  // Without a payload there is no origin, and `place` needs one.
  scanned.scene.origin = scanned.scene.origin.value_or(scanned.scene.inputs.value().at(0).press);
  job.open(std::move(scanned.scene));
  Json object;
  object["cannon"] = cannon_json(job);
  object["findings"] = json_of(scanned.findings);
  object["warnings"] = json_of(warnings);
  return object;
}

}  // namespace

Json find_build(Job& job) {
  const CopiedBuild copy = walk_build(job);
  const std::vector<Chunk> chunks = job.terrain().world().chunks();
  if (chunks.size() > most_chunks || copy.storing.size() > most_storing) {
    refuse("build_too_wide",
           "The build spans more than {chunks} chunks, or has more than {limit} containers and "
           "comparators, too many to copy in one tick. Scan a schematic of it on the command line.",
           {{"chunks", std::to_string(most_chunks)}, {"limit", std::to_string(most_storing)}});
  }
  Json object;
  object["chunks"] = chunks_json(chunks);
  object["storing"] = list_of(
      copy.storing, [&](std::size_t index) { return json_of(copy.blocks[index].cells.from); });
  return object;
}

Json scan_build(Job& job) {
  std::vector<Diagnostic> warnings;
  Scanned scanned = scan(scene_of_build(job, warnings), {.press = input_of(job)}, job.control());
  return scanned_json(job, std::move(scanned), std::move(warnings));
}

Json scan_file(Job& job) {
  const std::string& bytes = job.request().payload;
  ImportOptions reading{.at = job.arguments().at("corner").cell(), .to_fire = true};
  if (job.has_terrain()) {
    reading.game = job.snapshot().host().stage.game;
    reading.server = job.snapshot().host().stage.server;
  }
  if (!imports::starts_like_schematic(bytes)) {
    refuse("scan_needs_schematic",
           "This file is no schematic. Give a .litematic, .schem, .schematic or .nbt.");
  }
  Imported imported = import_cannon(bytes, reading);
  ScanOptions options{.within = imported.bounds};
  if (const std::optional<JsonView> input = job.arguments().find("input")) {
    options.press = input->cell();
  }
  return scanned_json(job, scan(std::move(imported.scene), options, job.control()),
                      std::move(imported.warnings));
}

Json press_input(Job& job) {
  std::vector<Diagnostic> warnings;
  Scene scene = scene_of_build(job, warnings);
  scene.inputs = {{{0, input_of(job)}}};
  const PredictOptions options{.ticks = ticks_of(job),
                               .intact = intact_of(job),
                               .paths = Paths::all,
                               .seed = seed_of(job),
                               .changes = true};
  const Prediction run = job.terrain().run(corner_of(input_of(job)), [&] {
    return predict(job.snapshot().cannon(scene), {}, options, job.control());
  });
  Json object;
  object["flights"] = list_of(run.entities, flight_json);
  object["changes"] =
      list_of(run.changes.value_or(std::vector<BlockChange>{}), [](const BlockChange& change) {
        return Json{
            {"tick", change.tick}, {"cell", json_of(change.cell)}, {"state", change.block->state}};
      });
  return object;
}

}  // namespace tntaim::bridge
