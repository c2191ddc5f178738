#include <new>
#include <ostream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "io/report/colour.hpp"

namespace tntaim::cli {

Exit run_program(std::vector<std::string> words, const Console& console) {
  const std::string label = coloured(console.err(), Colour::red, "error:") + ' ';
  try {
    const Exit exit = run_command(std::move(words), console);
    if (!console.out().flush()) {
      refuse("unwritable_output", "the answer could not be written. Check that the disk has room.");
    }
    return console.watcher() != nullptr && console.watcher()->cancel ? Exit::interrupted : exit;
  } catch (const InputError& error) {
    console.err() << label << printable(error.diagnostic().message) << '\n';
    return Exit::bad_input;
  } catch (const Interrupted&) {
    console.err() << "Stopped before there was an answer.\n";
    return Exit::interrupted;
  } catch (const std::bad_alloc&) {
    console.err() << label << "out of memory. Ask for fewer ticks, shots or settings.\n";
  } catch (const std::exception& error) {
    console.err() << label << "a fault in tntaim, not in your input: " << error.what()
                  << ". Please report it, with the command and its files.\n";
  }
  return Exit::fault;
}

}  // namespace tntaim::cli
