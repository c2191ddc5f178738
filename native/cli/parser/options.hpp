/// The options of every command, in the order of its help. Part of parser.cpp; see binding.hpp.
#pragma once

#include <deque>
#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "cli/parser/binding.hpp"
#include "cli/values.hpp"
#include "io/scene/places.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/scene_reader.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {

inline std::vector<std::string_view> example_names() {
  std::vector<std::string_view> names;
  for (const Example& example : examples()) {
    names.push_back(example.name);
  }
  return names;
}

inline void declare_file(Command& command, SceneArgs& args) {
  CLI::Option* file = command.input(
      "FILE", "", "A scene, an example's name, anything that import reads, or - for standard input",
      args.file);
  command.offer(file, example_names())->required();
}

inline void declare_physics(Command& command, std::vector<std::string>& settings) {
  std::vector<std::string> keys;
  for (const scene_keys::PhysicsKey& key : scene_keys::physics) {
    keys.push_back(std::string(key.name) + '=');
  }
  CLI::Option* physics = command.option(
      "--physics", "KEY=VALUE", "A setting of the server, as in a scene's physics; may be repeated",
      [&settings](const std::string& text) {
        // So that a mistake is told as one of this option.
        with_physics_setting({}, text);
        settings.push_back(text);
      });
  command.offer(physics, keys)->take_all();
}

inline void declare(Command& command, ImportOptions& options) {
  constexpr int furthest = static_cast<int>(limits::coordinate);
  for (CLI::Option* option :
       {command.value("--cannon", "NAME", "Which cannon or shot of several: its name or number",
                      options.cannon, as_typed),
        command.value("--pearl-at", "X Z", "Move a pearl cannon so that its pearl is here",
                      options.pearl_at, parse_column),
        command.value("--tick-unit", "game|redstone", "Which ticks a ratio counts",
                      options.tick_unit, parse_tick_unit),
        command.value("--wall", "BLOCKS", "A ratio: how far east the wall is; 0 is none (64)",
                      options.wall, whole(0, furthest)),
        command.value("--wall-block", "BLOCK", "What that wall is made of (obsidian)",
                      options.wall_block, parse_block),
        command.value("--guider", "Y", "A ratio: the guider's height (10 under the world's top)",
                      options.guider, whole(-furthest, furthest)),
        command.flag("--replay", "Keep a log's random kicks, to repeat that very shot",
                     options.replay)}) {
    option->group("For another tool's file");
  }
}

inline CLI::Option* declare_set(Command& command, SceneArgs& args) {
  return command
      .option("--set", "DIAL=VALUE", "Turn a dial; may be repeated. 20rt is 20 redstone ticks",
              [&args](const std::string& text) { args.set.push_back(text); })
      ->take_all();
}

inline void declare_threads(Command& command, int& threads) {
  command.value("--threads", "N", "Use this many threads (one for each core)", threads,
                whole(1, most_threads));
}

inline void declare_press(Command& command, std::optional<Cell>& press) {
  command.value("--press", "X Y Z", "The button or lever that fires it, if there are several",
                press, parse_cell);
}

inline void declare(Command& command, OutputArgs& args) {
  CLI::Option* json =
      command.flag("--json", "Print JSON, with doubles that read back exactly", args.json);
  CLI::Option* csv = command.flag("--csv", "Print CSV", args.csv);
  exclude(json, csv);
  command.output("--svg", "FILE", "Also draw a picture; - prints it in place of the answer",
                 args.svg);
}

inline void declare(Command& command, TerrainArgs& terrain, bool at_is_taken = false) {
  CLI::Option* world = command.input(
      "--world", "DIR", "Use this saved world's terrain, in place of the scene's scenery",
      terrain.world);
  command
      .value("--dimension", "overworld|nether|end", "Of that world (overworld)", terrain.dimension,
             parse_dimension)
      ->needs(world);
  CLI::Option* schematic = command.input(
      "--schematic", "FILE", "Add the blocks of a schematic, as terrain", terrain.schematic);
  CLI::Option* schematic_at =
      command.value("--schematic-at", "X Y Z",
                    at_is_taken ? "Where its lowest corner goes, or else that of FILE (0 0 0)"
                                : "Where its lowest corner goes (0 0 0)",
                    terrain.schematic_at, parse_cell);
  if (!at_is_taken) {
    schematic_at->needs(schematic);
  }
}

inline void declare(Command& command, SceneArgs& args) {
  command.value("--ticks", "N", "Stop after this many game ticks; 20rt is 40 (1000)", args.ticks,
                ticks(0, limits::ticks));
  command.flag("--intact", "Leave every block in place, whatever blasts would break", args.intact);
  command.value("--origin", "X Y Z", "Move the scene so that its origin is this block", args.origin,
                parse_cell);
  command.offer(
      command.value("--facing", "WAY", "Turn the scene to fire north, east, south or west",
                    args.facing, parse_facing),
      facing_names);
  command.flag("--mirror", "Swap the scene's left and right", args.mirror);
  command.value("--game", "VERSION", "Use this game version, not the scene's", args.game,
                parse_game);
  command.offer(command.value("--server", "KIND", "Use vanilla, spigot or paper, not the scene's",
                              args.server, parse_server),
                server_names);
  declare_physics(command, args.physics);
  args.at_is_taken = command.app->get_option_no_throw("--at") != nullptr;
  if (!args.at_is_taken) {
    command.value("--at", "X Y Z", "If FILE is a schematic: where its lowest corner goes (0 0 0)",
                  args.at, parse_cell);
  }
  command.offer(
      command.input("--into", "SCENE", "If FILE is no scene: add it to this one", args.into),
      example_names());
  declare_press(command, args.press);
  declare(command, args.terrain, args.at_is_taken);
  declare(command, args.import);
}

inline void declare_choices(Command& command, SolveArgs& args) {
  command.value("--goal", "hit|stack|breach",
                "The nearest miss, the highest sand stack, or the target's block broken",
                args.options.goal, parse_goal);
  command
      .option("--set", "DIAL=VALUE", "Hold a dial, or bound it with DIAL=A..B; may be repeated",
              [&args](const std::string& text) { args.bounds.push_back(text); })
      ->take_all();
  Filters& filters = args.options.filters;
  command.value("--max-tnt", "N", "Leave out settings with more TNT in all", filters.max_tnt,
                whole(0, std::numeric_limits<int>::max()));
  command.value("--min-tick", "N", "Leave out those that arrive earlier", filters.min_tick,
                ticks(0, limits::ticks));
  command.value("--min-y", "Y", "Leave out those that arrive lower", filters.min_y,
                number(-limits::coordinate, limits::coordinate));
  CLI::Option* target_in = command.value("--target-in", "overworld|nether",
                                         "The dimension whose coordinates the target is in",
                                         args.target_in, parse_dimension);
  command
      .value("--cannon-in", "overworld|nether", "With that: where the cannon stands (nether)",
             args.cannon_in, parse_dimension)
      ->needs(target_in);
}

inline void declare(Command& command, SolveArgs& args) {
  command.describe(
      "Find the settings that hit a target",
      {"tntaim solve shaft --target 144 64 0.5 --robust",
       "tntaim solve two-bank --target 1145 any 1419 --prefer tnt --json",
       "tntaim solve wargear-volley --target 58.5 72 0.5 --goal breach --set volley.tick=0..4",
       "tntaim solve cannon.json --origin 120 70 -35 --facing north --target 120 72 -160 --svg "
       "shot.svg"});
  declare_file(command, args.scene);
  SolveOptions& options = args.options;
  CLI::Option* target =
      command.value("--target", "X Y Z", "Where the shot should end; Y may be \"any\"", args.target,
                    parse_target);
  CLI::Option* targets =
      command.input("--targets", "FILE", "Or several targets, one on each line", args.targets);
  exclude(target, targets);
  command.value("--top", "N", "List this many settings (5)", options.top,
                whole(1, limits::solutions));
  command.value("--tolerance", "BLOCKS", "The largest miss that is a hit (2)", options.tolerance,
                number(0, largest_radius));
  CLI::Option* robust =
      command.flag("--robust", "Rank by hit chance over random priming kicks", options.robust);
  CLI::Option* shots =
      command
          .value("--shots", "N", "Shots for each setting that --robust tries (400)", options.shots,
                 whole(1, limits::shots))
          ->needs(robust);
  CLI::Option* seed =
      command.value("--seed", "N", "The seed of those shots (0)", options.seed, parse_seed)
          ->needs(robust);
  command
      .option("--prefer", "tnt|time|chance",
              "Among the hits, put first the least TNT, the earliest or the likeliest",
              [=, &options](const std::string& word) {
                options.prefer = parse_preference(word);
                if (options.prefer == Preference::chance) {
                  shots->remove_needs(robust);
                  seed->remove_needs(robust);
                }
              })
      ->trigger_on_parse();
  declare_choices(command, args);
  command.flag("--allow-damage", "Accept settings that may break the cannon", options.allow_damage);
  command.flag("--exhaustive", "Take no shortcut; the result is the same", options.exhaustive);
  command.flag("--stats", "Tell how long the solve took", args.stats);
  declare_threads(command, args.threads);
  declare(command, args.output);
  declare(command, args.scene);
  exclude(targets, command.app->get_option("--svg"));
  exclude(command.app->get_option("--cannon-in"), command.app->get_option("--world"));
}

inline void declare(Command& command, PredictArgs& args) {
  command.describe("Run one setting: the path of the shot and where it ends",
                   {"tntaim predict shaft --set charge.count=16 --set shot.tick=40",
                    "tntaim predict cannon.json --origin 120 70 -35 --facing north --svg shot.svg",
                    "tntaim predict trough --paths all --csv > paths.csv"});
  declare_file(command, args.scene);
  declare_set(command, args.scene);
  PredictOptions& options = args.options;
  command.value("--paths", "payloads|all", "Which entities to list (payloads)", options.paths,
                parse_paths);
  command.flag("--every-tick", "Print every tick of every path in the tables", args.every_tick);
  command.flag("--changes", "List every change of a machine's blocks", options.changes);
  CLI::Option* seed = command.value("--seed", "N", "Draw the random priming kicks of this seed",
                                    options.seed, parse_seed);
  command
      .value("--shot", "N", "Replay this shot of spread's, with its --seed (0)", options.shot,
             whole(0, limits::shots - 1))
      ->needs(seed);
  command.flag("--exhaustive", "Take no shortcut; the result is the same", options.exhaustive);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, SpreadArgs& args) {
  command.describe("Fire one setting many times: hit chance and scatter",
                   {"tntaim spread shaft --set charge.count=16 --svg scatter.svg",
                    "tntaim spread shaft --target 90.5 65 0.5 --radius 1 --shots 10000 --seed 7"});
  declare_file(command, args.scene);
  declare_set(command, args.scene);
  SpreadOptions& options = args.options;
  command.value("--target", "X Y Z", "Measure from here, not from the shot without kicks",
                options.target, parse_target);
  command.value("--radius", "BLOCKS", "The largest miss that is a hit (2)", options.radius,
                number(0, largest_radius));
  command.value("--shots", "N", "How many shots (1000)", options.shots, whole(1, limits::shots));
  command.value("--seed", "N", "The same seed gives the same shots (0)", options.seed, parse_seed);
  command.flag("--exhaustive", "Take no shortcut; the result is the same", options.exhaustive);
  declare_threads(command, args.threads);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, TableArgs& args) {
  command.describe(
      "List where every setting ends: a range table",
      {"tntaim table shaft --set shot.tick=40", "tntaim table shaft --csv > ranges.csv",
       "tntaim table cannon.json --svg ranges.svg"});
  declare_file(command, args.scene);
  declare_set(command, args.scene)->description("Hold a dial at this value; may be repeated");
  declare_threads(command, args.threads);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, BlastArgs& args) {
  command.describe("List the blocks that a shot will break, and those that it may",
                   {"tntaim blast trough --set charge.count=12",
                    "tntaim blast trough --at 69.5 68 0.5 --svg crater.svg"});
  declare_file(command, args.scene);
  CLI::Option* set = declare_set(command, args.scene);
  CLI::Option* at = command.value("--at", "X Y Z", "Fire no shot: set off one blast, centred here",
                                  args.at, parse_point);
  exclude(at, set);
  command
      .value("--power", "P", "That blast's power (4, as TNT)", args.power,
             number(0, limits::blast_power))
      ->needs(at);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, TimelineArgs& args) {
  command.describe("List what one setting fires, and when",
                   {"tntaim timeline shaft --set shot.tick=40",
                    "tntaim timeline cannon.json --svg timeline.svg"});
  declare_file(command, args.scene);
  declare_set(command, args.scene);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, ExamplesArgs& args) {
  command.describe("List the bundled cannons, or print one to start your own from",
                   {"tntaim examples shaft > cannon.json", "tntaim examples"});
  command.offer(command.value("NAME", "", "The example to print", args.name, as_typed),
                example_names());
}

inline void declare(Command& command, CompletionArgs& args) {
  command.describe("Print a script that completes commands and options in a shell",
                   {"tntaim completion bash", "tntaim completion fish > tntaim.fish"});
  command
      .offer(command.value("SHELL", "", "bash, zsh or fish", args.shell, parse_shell), shell_names)
      ->required();
}

inline void declare(Command& command, ExportArgs& args) {
  command.describe("Write a cannon as a schematic, or its range table for another tool",
                   {"tntaim export shaft-wired --origin 120 70 -35 --output cannon.litematic",
                    "tntaim export shaft --ucsm config/ucsm/shaft"});
  declare_file(command, args.scene);
  CLI::Option* output = command.output(
      "--output", "FILE", "Write its blocks to this .litematic, .schem or .nbt", args.output);
  command.flag("--json", "Print the file's corner and size as JSON", args.json)->needs(output);
  CLI::Option* ucsm =
      command.output("--ucsm", "DIR", "Write Pt.txt and Ct.txt, for the mod UCSM, here", args.ucsm,
                     {"/Pt.txt", "/Ct.txt"});
  exclude(output, ucsm);
  command.flag("--allow-damage", "Keep the settings that may break the cannon", args.allow_damage)
      ->needs(ucsm);
  declare_set(command, args.scene);
  declare_threads(command, args.threads);
  declare(command, args.scene);
}

inline void declare(Command& command, PlanArgs& args) {
  command.describe("List a cannon's materials, and show each layer to build",
                   {"tntaim plan shaft-wired --set charges=16 --svg plan.svg",
                    "tntaim plan cannon.json --origin 120 70 -35 --facing north"});
  declare_file(command, args.scene);
  declare_set(command, args.scene);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, DesignArgs& args) {
  command.describe(
      "Draw up a wired cannon that hits a target",
      {"tntaim design --target 250 64 130 --from 0 64 0 --game 26.2 --output cannon.litematic",
       "tntaim design --target 250 71 130 --game 1.21.11 --world saves/Survival --svg layers.svg"});
  DesignOptions& options = args.options;
  command.value("--target", "X Y Z", "Where the shot should burst", options.target, parse_point)
      ->required();
  command.value("--from", "X Y Z", "Build within 4 blocks of this spot (wherever is simplest)",
                options.from, parse_point);
  command.value("--game", "VERSION", "The game version (1.21.11)", args.game, parse_game);
  command.value("--server", "vanilla|spigot|paper", "The kind of server (vanilla)", args.server,
                parse_server);
  declare_physics(command, args.physics);
  command.value("--max-tnt", "N", "Use at most this much TNT for a shot", options.max_tnt,
                whole(1, std::numeric_limits<int>::max()));
  command.value("--tolerance", "BLOCKS", "The largest miss that is a hit, 2 to 8 (2)",
                options.tolerance, parse_number);
  command.value("--shots", "N", "Shots for the hit chance (200)", options.shots,
                whole(1, limits::shots));
  command.value("--seed", "N", "The seed of those shots (0)", options.seed, parse_seed);
  command.value("--simulation-distance", "CHUNKS", "How far from a player chunks tick (10)",
                options.simulation_distance, whole(2, 32));
  command.output("--output", "FILE", "Write it as a .litematic, .schem or .nbt", args.output);
  command.output("--scene", "FILE", "Write it as a scene, for the other commands", args.scene);
  command.output("--svg", "FILE", "Draw its layers, to build from", args.svg);
  command.flag("--json", "Print JSON, with doubles that read back exactly", args.json);
  declare_threads(command, args.threads);
  declare(command, args.terrain);
}

inline void declare(Command& command, SiteArgs& args) {
  command.describe("Find where to stand a cannon so that it hits a target",
                   {"tntaim site shaft --target 400 64 -250 --near 300 64 -240",
                    "tntaim site cannon.json --target 400 71 -250 --world saves/Survival"});
  declare_file(command, args.scene);
  SiteOptions& options = args.options;
  command
      .value("--target", "X Y Z", "Where the shot should end; Y may be \"any\"", options.target,
             parse_target)
      ->required();
  command.value("--near", "X Y Z", "Stand it as near as may be to this spot on the ground",
                options.close_to, parse_point);
  command.value("--top", "N", "List this many sites (4)", options.top, whole(1, limits::sites));
  command.value("--tolerance", "BLOCKS", "The largest miss that is a hit (2)", options.tolerance,
                number(0, largest_radius));
  command.value("--shots", "N", "Shots for each hit chance (400)", options.shots,
                whole(1, limits::shots));
  command.value("--seed", "N", "The seed of those shots (0)", options.seed, parse_seed);
  command.flag("--allow-damage", "Accept settings that may break the cannon", options.allow_damage);
  declare_threads(command, args.threads);
  declare(command, args.output);
  declare(command, args.scene);
}

inline void declare(Command& command, FormulaArgs& args) {
  command.describe(
      "Closed forms for TNT in open air: published, integral and exact",
      {"tntaim formula --v0r 3 --v0y 2 --y0 64 --seconds 4 --svg flight.svg",
       "tntaim formula --reach 120 70 --y0 64 --seconds 3", "tntaim formula --furthest 4 --y0 64",
       "tntaim formula --observed shot.csv --svg shot.svg"});
  const auto speed = number(-formula::max_speed, formula::max_speed);
  CLI::Option* v0r = command.value(
      "--v0r", "R", "Horizontal velocity, in blocks per tick, read after the tick of the push",
      args.v0r, speed);
  CLI::Option* v0y = command.value("--v0y", "Y", "Vertical velocity, likewise", args.v0y, speed);
  command.value("--y0", "H", "Height a tick earlier (default 0)", args.y0,
                number(-limits::coordinate, limits::coordinate));
  command.value("--seconds", "T",
                "Time of flight (default 4, a whole fuse; or as long as was observed)",
                args.seconds, number(0, limits::ticks / formula::ticks_per_second));
  CLI::Option* reach =
      command.value("--reach", "R Y", "Find the velocity that is at this point after --seconds",
                    args.reach, parse_pair<std::array<double, 2>>);
  CLI::Option* furthest = command.value(
      "--furthest", "SPEED", "Find the launch of this speed that gets furthest within --seconds",
      args.furthest, number(0, formula::max_speed));
  command
      .value("--floor", "Y", "With --furthest: the height that it must not be below (default --y0)",
             args.floor, parse_number)
      ->needs(furthest);
  CLI::Option* observed = command.input(
      "--observed", "FILE",
      "Compare with a CSV of ticks and r, y, vr, vy; a trace's CSV; or /data get lines",
      args.observed);
  command
      .value("--push-tick", "N",
             "With --observed: that file's number for the tick of the push (1, or as found)",
             args.push_tick, ticks(0, std::numeric_limits<int>::max()))
      ->needs(observed);
  exclude(reach, furthest);
  for (CLI::Option* given : {v0r, v0y, observed}) {
    exclude(reach, given);
    exclude(furthest, given);
  }
  declare(command, args.output);
}

inline void declare(Command& command, ImportArgs& args) {
  command.describe("Print another tool's cannon, or a schematic, as a scene",
                   {"tntaim import cannon.litematic --at 100 64 -20 --scan --output cannon.json",
                    "tntaim import settings.json --game 1.21.11 --output ftl.json",
                    "tntaim import '#SHARECODE' --game 1.21.11 --pearl-at 100.5 -20.5",
                    "tntaim import ratio.txt --game 1.8.8 --tick-unit redstone",
                    "tntaim import castle.schem --into cannon.json --at 140 64 -10"});
  ImportOptions& options = args.options;
  command
      .input("FILE", "",
             "PearlCalculator or LSP JSON, a share code, a ratio, a Carpet TNT log or a "
             "schematic; - is standard input",
             args.file)
      ->required();
  command.value("--game", "VERSION", "The game version, if not that of --into or of the file",
                options.game, parse_game);
  command.offer(
      command.value("--server", "NAME", "vanilla, spigot or paper", options.server, parse_server),
      server_names);
  declare_physics(command, args.physics);
  // Not guarded as an input, since a scene may be added to in place.
  command.offer(command.value("--into", "SCENE",
                              "Add to this scene or example; a whole cannon replaces its groups",
                              args.into, as_typed),
                example_names());
  command.file_options.insert("--into");
  command.output("--output", "FILE", "Write the scene to this file", args.output);
  command.flag("--json", "Changes nothing: a scene is JSON", args.json);
  declare(command, options);
  command.value("--at", "X Y Z", "Where a schematic's lowest corner goes (0 0 0)", options.at,
                parse_cell);
  command.flag("--body", "The schematic is the cannon itself, not scenery", options.body);
  command.flag("--scan", "Find the input, payload and dials of a schematic or a scene", args.scan);
  declare_press(command, args.press);
}

inline void declare(Command& command, TetherArgs& args) {
  command.describe("A ball on an elastic tether, as in the game Pendulumania",
                   {"tntaim tether --anchor 320 120 --position 520 100 --velocity 0 12 --mass 2 "
                    "--radius 8 --arena 640 480 --max-speed 30 --ticks 400 --svg swing.svg"});
  tether::Setup& setup = args.setup;
  const auto pair = parse_pair<tether::Vec2>;
  command
      .value("--anchor", "X Y", "Where the tether is held, in pixels; y points down", setup.anchor,
             pair)
      ->required();
  command.value("--position", "X Y", "The ball's centre", setup.position, pair)->required();
  command.value("--velocity", "X Y", "Pixels per tick of 1/40 s (default 0 0)", setup.velocity,
                pair);
  command.value("--mass", "M", "In kg", setup.mass, parse_number)->required();
  command.value("--radius", "R", "In pixels", setup.radius, parse_number)->required();
  command.value("--arena", "W H", "The walls span (0, 0) to this", setup.arena, pair)->required();
  command
      .value("--max-speed", "S", "The speed cap, in pixels per tick", setup.max_speed, parse_number)
      ->required();
  command.value("--ticks", "N", "How long to run (default 1000)", args.ticks,
                whole(0, limits::ticks));
  command.input("--constants", "INI", "Multipliers, from the file's [ConstantSetting] section",
                args.constants);
  command.input("--anchor-path", "CSV", "Move the anchor through rows of tick, x and y",
                args.anchor_path);
  command.value("--rest-speed", "S", "A bounce slower than this is none (default 0)",
                setup.rest_speed, parse_number);
  command.value("--growth", "G",
                "Mass and radius grow by this share of their first values in each tick",
                setup.growth, parse_number);
  CLI::Option* stretch = command.value(
      "--max-stretch", "L", "The greatest stretch beyond the natural length (default none)",
      setup.max_stretch, parse_number);
  command
      .value("--stretch-growth", "L", "Added to --max-stretch in each tick", setup.stretch_growth,
             parse_number)
      ->needs(stretch);
  command
      .value("--at-max-stretch", "hold|snap", "What the tether does there (default hold)",
             setup.overstretch, parse_overstretch)
      ->needs(stretch);
  declare(command, args.output);
}

template <typename Args>
Args& add_command(std::deque<Command>& commands, CLI::App& program, const char* name) {
  Command& command = commands.emplace_back(program.add_subcommand(name));
  const auto args = std::make_shared<Args>();
  declare(command, *args);
  command.run = [args](const Console& console) { return run(*args, console); };
  return *args;
}

/// The everyday commands first. A deque, since the options keep their command's address.
inline std::deque<Command> declare_commands(CLI::App& program) {
  std::deque<Command> commands;
  add_command<SolveArgs>(commands, program, "solve");
  add_command<PredictArgs>(commands, program, "predict");
  add_command<SpreadArgs>(commands, program, "spread");
  add_command<TableArgs>(commands, program, "table");
  add_command<BlastArgs>(commands, program, "blast");
  add_command<TimelineArgs>(commands, program, "timeline");
  add_command<ExamplesArgs>(commands, program, "examples");
  add_command<DesignArgs>(commands, program, "design");
  add_command<SiteArgs>(commands, program, "site");
  add_command<PlanArgs>(commands, program, "plan");
  add_command<ExportArgs>(commands, program, "export");
  add_command<FormulaArgs>(commands, program, "formula");
  add_command<ImportArgs>(commands, program, "import");
  add_command<TetherArgs>(commands, program, "tether");
  auto& completion = add_command<CompletionArgs>(commands, program, "completion");
  for (const Command& command : commands) {
    completion.commands.push_back(command.syntax());
  }
  return commands;
}

}  // namespace tntaim::cli
