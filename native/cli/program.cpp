#include <new>
#include <ostream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace tntaim::cli {

Exit run_program(std::vector<std::string> words, const Console& console) {
  try {
    const Exit exit = run_command(std::move(words), console);
    if (!console.out().flush()) {
      refuse("unwritable_output", "the answer could not be written. Check that the disk has room.");
    }
    return exit;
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
