#include <algorithm>
#include <array>
#include <new>
#include <ostream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/parser.hpp"

namespace tntaim::cli {
namespace {

/// The everyday commands first; the rest stay in alphabetical order.
std::vector<Command> commands_for_help() {
  constexpr std::array<std::string_view, 6> everyday{"solve", "predict", "spread",
                                                     "table", "blast",   "examples"};
  std::vector<Command> commands = all_commands();
  std::ranges::stable_sort(commands, {}, [&](const Command& command) {
    return std::ranges::find(everyday, command.name) - everyday.begin();
  });
  return commands;
}

void protect_inputs(const Command& command, const Arguments& arguments) {
  for (const std::string_view output : {"--svg", "--output"}) {
    for (const Option& input : command.options) {
      // A scene may be added to in place.
      if (input.name != output && input.name != "--into" &&
          arguments.same_file(output, input.name)) {
        refuse("would_overwrite", "{option} would overwrite the input {file}. Give another name.",
               {{"option", std::string(output)}, {"file", printable(arguments.text(input.name))}});
      }
    }
  }
}

Exit run_command(std::vector<std::string> words, const Console& console) {
  const std::vector<Command> commands = commands_for_help();
  Exit exit = Exit::done;
  if (const auto invocation = parse_words(commands, std::move(words), console.out())) {
    invocation->arguments.forbid_both("--json", "--csv");
    protect_inputs(*invocation->command, invocation->arguments);
    exit = invocation->command->run(invocation->arguments, console);
  }
  if (!console.out().flush()) {
    refuse("unwritable_output", "the answer could not be written. Check that the disk has room.");
  }
  return exit;
}

}  // namespace

Exit run_program(std::vector<std::string> words, const Console& console) {
  try {
    return run_command(std::move(words), console);
  } catch (const InputError& error) {
    console.err() << "error: " << printable(error.diagnostic().message) << '\n';
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    console.err() << "error: out of memory. Ask for fewer ticks, shots or settings.\n";
  } catch (const std::exception& error) {
    console.err() << "error: a fault in tntaim, not in your input: " << error.what()
                  << ". Please report it, with the command and its files.\n";
  }
  return Exit::fault;
}

}  // namespace tntaim::cli
