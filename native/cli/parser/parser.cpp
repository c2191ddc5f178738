// Runs CLI11 over the words typed, and words its complaints so that each names a remedy.
#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "cli/parser/options.hpp"

namespace tntaim::cli {
namespace {

using Commands = std::deque<Command>;

class HelpFormatter final : public CLI::Formatter {
 public:
  /// The values' names say it all; CLI11 would add their number.
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string values = option->get_positional() ? "" : option->get_type_name();
    return (values.empty() ? "" : " " + values) +
           (option->get_required() && option->nonpositional() ? " (required)" : "");
  }
};

std::string help_for(const Command& command) {
  return "tntaim " + command.app->get_name() + " --help";
}

[[noreturn]] void refuse_word(const std::string& word, const Command& command,
                              const Commands& commands) {
  const std::string help = help_for(command);
  if (!word.starts_with('-') || try_number(word)) {
    refuse("unexpected_word",
           "\"{word}\" was not expected. Give each value after its own option, and put a name "
           "that has spaces in quotes; see {help}.",
           {{"word", excerpt(word)}, {"help", help}});
  }
  const std::string typed = word.substr(0, word.find('='));
  std::vector<std::string> takers;
  for (const Command& other : commands) {
    if (typed != "--help" && other.app->get_option_no_throw(typed) != nullptr) {
      takers.push_back(other.app->get_name());
    }
  }
  if (!takers.empty()) {
    refuse("unknown_option", "{word} is not an option here, but of {commands}. See {help}.",
           {{"word", typed}, {"commands", joined(takers)}, {"help", help}});
  }
  std::vector<std::string> names;
  for (const CLI::Option* option : command.app->get_options()) {
    if (option->nonpositional()) {
      names.push_back(option->get_name());
    }
  }
  refuse("unknown_option", "{word} is not an option here. Did you mean {nearest}? See {help}.",
         {{"word", excerpt(word)}, {"nearest", nearest_word(typed, names)}, {"help", help}});
}

/// CLI11's messages read "A requires B", "A excludes B", "A is required" and "A: ...".
[[noreturn]] void refuse_usage(const CLI::ParseError& error, const Command& command) {
  const std::string problem = error.what();
  const std::string first = problem.substr(0, problem.find_first_of(": "));
  const Args pair{{"first", first}, {"second", problem.substr(problem.rfind(' ') + 1)}};
  if (error.get_name() == "RequiresError") {
    refuse("option_needs_another", "{first} has no effect without {second}. Add that too.", pair);
  }
  if (error.get_name() == "ExcludesError") {
    refuse("conflicting_options", "{first} and {second} do not go together. Leave one out.", pair);
  }
  if (error.get_name() == "RequiredError") {
    refuse("missing_option", "{option} is missing. See {help}, or try: {example}",
           {{"option", first}, {"help", help_for(command)}, {"example", command.examples.front()}});
  }
  const CLI::Option* option = command.app->get_option_no_throw(first);
  if (option != nullptr && !option->get_type_name().empty()) {
    refuse("bad_option_value", "{option} must be given once, as in {option} {values}. See {help}.",
           {{"option", first}, {"values", option->get_type_name()}, {"help", help_for(command)}});
  }
  refuse("bad_usage", "{problem}. See {help}.",
         {{"problem", excerpt(problem, 200)}, {"help", help_for(command)}});
}

const Command& find_command(const Commands& commands, const std::string& word) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (names.emplace_back(command.app->get_name()) == lower_case(word)) {
      return command;
    }
  }
  if (word.starts_with('-')) {
    refuse("unknown_command",
           "{word} stands before the command. Put the command first; see tntaim --help.",
           {{"word", excerpt(word)}});
  }
  refuse("unknown_command",
         "\"{word}\" is not a command. Did you mean \"{nearest}\"? See tntaim --help.",
         {{"word", excerpt(word)}, {"nearest", nearest_word(word, names)}});
}

/// In "--target 1 2 3 cannon.json --json", the coordinates have taken the file.
std::optional<std::string> file_among_values(const Command& command) {
  const CLI::Option* file = command.app->get_option_no_throw("FILE");
  for (const CLI::Option* option : command.app->get_options()) {
    const CLI::results_t words = typed_words(option->results());
    if (file != nullptr && file->empty() && option->get_type_size_max() > 1 && words.size() > 1 &&
        !try_number(words.back())) {
      return words.back();
    }
  }
  return std::nullopt;
}

void protect_inputs(const Command& command) {
  for (const NamedFile& output : command.outputs) {
    for (const NamedFile& input : command.inputs) {
      if (same_file(output.file, input.file)) {
        refuse("would_overwrite", "{option} would overwrite the input {file}. Give another name.",
               {{"option", output.option}, {"file", printable(input.file)}});
      }
    }
  }
}

/// Before the commands are added, which take it over.
void style(CLI::App& app) {
  const auto formatter = std::make_shared<HelpFormatter>();
  formatter->column_width(32);
  app.formatter(formatter);
  // A slash starts a pasted command, or stands between coordinates.
  app.allow_windows_style_options(false);
  app.allow_extras();
  app.set_help_flag("-h,--help", "Print this help");
}

void print_help(const std::string& help, std::span<const std::string> examples, std::ostream& out) {
  // Printed apart, since some versions of CLI11 reflow a footer.
  out << trimmed(help) << "\n\nExamples:\n  " << joined(examples, "\n  ") << '\n';
}

void print_overview(const CLI::App& program, const Commands& commands, std::ostream& out) {
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    examples.push_back(command.examples.front());
  }
  print_help(program.help(), examples, out);
  out << "\nExit status: 0 done, 1 out of reach, 2 bad input, 3 a fault in tntaim, 130 stopped.\n"
         "For a command's options: tntaim COMMAND --help\n";
}

}  // namespace

Exit run_command(std::vector<std::string> words, const Console& console) {
  CLI::App program("Aims Minecraft cannons with the game's own arithmetic.", "tntaim");
  style(program);
  program.add_flag("--version")->description("Print the version");
  const Commands commands = declare_commands(program);
  if (words.size() == 2 && words.front() == "help") {
    words = {words.back(), "--help"};
  }
  if (words.empty()) {
    print_overview(program, commands, console.out());
    refuse("bad_usage", "no command was given. Try: tntaim solve shaft --target 144 64 0.5");
  }
  if (words.front() == "help" || words.front() == "--help" || words.front() == "-h") {
    print_overview(program, commands, console.out());
    return Exit::done;
  }
  if (words.front() == "--version") {
    console.out() << "tntaim " TNTAIM_VERSION "\n";
    return Exit::done;
  }
  const Command& command = find_command(commands, words.front());
  words.front() = command.app->get_name();
  // After it, a word such as "table" is a file's name.
  program.require_subcommand(1);
  std::optional<CLI::ParseError> problem;
  try {
    program.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    print_help(command.app->help("tntaim"), command.examples, console.out());
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    problem = error;
  }
  // A mistyped option comes first: it is often why a required one is missing.
  for (const std::string& word : program.remaining(true)) {
    if (word != "--") {
      refuse_word(word, command, commands);
    }
  }
  if (const std::optional<std::string> file = file_among_values(command)) {
    words.erase(std::ranges::find(words.rbegin(), words.rend(), *file).base() - 1);
    words.insert(words.begin() + 1, *file);
    return run_command(std::move(words), console);
  }
  if (problem) {
    refuse_usage(*problem, command);
  }
  protect_inputs(command);
  if (command.bad_value) {
    throw InputError(command.bad_value->diagnostic());
  }
  return command.run(console);
}

}  // namespace tntaim::cli
