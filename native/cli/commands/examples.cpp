#include <ostream>

#include "cli/commands.hpp"
#include "io/report/text_table.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {
namespace {

Exit run(const Arguments& arguments, const Console& console) {
  if (arguments.has("NAME")) {
    console.out() << find_example(arguments.text("NAME")).text;
    return Exit::done;
  }
  console.out() << "Any command takes one of these names in place of a file.\n\n";
  write_table(console.out(), {{"name", Align::left}, {"game", Align::left}, {"", Align::left}},
              examples().size(), [](std::size_t i) {
                const Scene scene = read_scene(examples()[i].text);
                return TextRow{std::string(examples()[i].name), to_string(scene.game),
                               scene.description};
              });
  return Exit::done;
}

}  // namespace

Command examples_command() {
  return {"examples",
          "List the bundled cannons, or print one to start your own from",
          {{"NAME", "", "The example to print"}},
          {"tntaim examples shaft > cannon.json", "tntaim examples"},
          run};
}

}  // namespace tntaim::cli
