#include <ostream>

#include "cli/commands.hpp"
#include "io/report/text_table.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {

Exit run(const ExamplesArgs& args, const Console& console) {
  if (args.name) {
    console.out() << find_example(*args.name).text;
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

}  // namespace tntaim::cli
