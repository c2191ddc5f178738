#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/scene/typed.hpp"

namespace tntaim::cli {
namespace {

/// Enough for the command that F3+C copies, pasted without quotes.
constexpr int most_words = 16;

class HelpFormatter final : public CLI::Formatter {
 public:
  /// The values' names say it all; CLI11 would add their number.
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string values = option->get_positional() ? "" : option->get_type_name();
    return (values.empty() ? "" : " " + values) +
           (option->get_required() && option->nonpositional() ? " (required)" : "");
  }
};

bool takes_several_words(const Option& option) {
  return option.values.find(' ') != std::string::npos;
}

void declare(CLI::App& app, const Option& option) {
  if (option.values.empty() && option.name.starts_with('-')) {
    app.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added = app.add_option(option.name)->description(option.help);
  added->type_name(option.values)->required(option.required);
  if (takes_several_words(option)) {
    added->type_size(1, most_words);
  }
  if (option.repeated) {
    added->take_all();
  }
}

std::string examples_text(std::span<const std::string> examples) {
  return examples.empty() ? "" : "Examples:\n  " + joined(examples, "\n  ");
}

std::string help_for(const Command& command) { return "tntaim " + command.name + " --help"; }

[[noreturn]] void refuse_word(const std::string& word, const Command& command,
                              std::span<const Command> commands) {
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
    if (std::ranges::find(other.options, typed, &Option::name) != other.options.end()) {
      takers.push_back(other.name);
    }
  }
  if (!takers.empty()) {
    refuse("unknown_option", "{word} is not an option here, but of {commands}. See {help}.",
           {{"word", typed}, {"commands", joined(takers)}, {"help", help}});
  }
  std::vector<std::string> names{"--help"};
  for (const Option& option : command.options) {
    if (option.name.starts_with('-')) {
      names.push_back(option.name);
    }
  }
  refuse("unknown_option", "{word} is not an option here. Did you mean {nearest}? See {help}.",
         {{"word", excerpt(word)}, {"nearest", nearest_word(typed, names)}, {"help", help}});
}

[[noreturn]] void refuse_value(const Option& option, const Command& command) {
  refuse("bad_option_value", "{option} must be given once, as in {option} {values}. See {help}.",
         {{"option", option.name}, {"values", option.values}, {"help", help_for(command)}});
}

[[noreturn]] void refuse_problem(const std::string& problem, const Command& command) {
  for (const Option& option : command.options) {
    if (!option.values.empty() && problem.starts_with(option.name + ':')) {
      refuse_value(option, command);
    }
  }
  refuse("bad_usage", "{problem}. See {help}.",
         {{"problem", excerpt(problem, 200)}, {"help", help_for(command)}});
}

Arguments::Values values_given(const CLI::App& app, const Command& command) {
  Arguments::Values values;
  for (const Option& option : command.options) {
    const CLI::Option* given = app.get_option(option.name);
    if (given->count() == 0) {
      continue;
    }
    std::vector<std::string>& words = values[option.name] = given->results();
    if (takes_several_words(option)) {
      // CLI11 marks where a list of varying length ends.
      std::erase_if(words, [](const auto& word) { return word.empty() || word == "%%"; });
    }
    // "--svg --json" must not write a file called "--json".
    if (!option.values.empty() && !words.empty() && words.front().starts_with("--")) {
      refuse_value(option, command);
    }
  }
  return values;
}

/// In "--target 1 2 3 cannon.json --json", the list of coordinates has swallowed the file.
std::optional<std::string> take_back_word(Arguments::Values& values, const Command& command) {
  for (const Option& option : command.options) {
    const auto given = values.find(option.name);
    if (takes_several_words(option) && given != values.end() && given->second.size() > 1 &&
        !try_number(given->second.back())) {
      std::string word = std::move(given->second.back());
      given->second.pop_back();
      return word;
    }
  }
  return std::nullopt;
}

void check_required(Arguments::Values& values, const Command& command) {
  for (const Option& option : command.options) {
    if (!option.required || values.contains(option.name)) {
      continue;
    }
    const bool positional = !option.name.starts_with('-');
    const auto word = positional ? take_back_word(values, command) : std::nullopt;
    if (!word) {
      refuse("missing_option", "{option} is missing. See {help}, or try: {example}",
             {{"option", option.name},
              {"help", help_for(command)},
              {"example", command.examples.empty() ? "" : command.examples.front()}});
    }
    values[option.name] = {*word};
  }
}

const Command* find_command(std::span<const Command> commands, const std::string& word) {
  const auto found = std::ranges::find(commands, lower_case(word), &Command::name);
  if (found != commands.end()) {
    return &*found;
  }
  if (word.starts_with('-')) {
    refuse("unknown_command",
           "{word} stands before the command. Put the command first; see tntaim --help.",
           {{"word", excerpt(word)}});
  }
  std::vector<std::string> names(commands.size());
  std::ranges::transform(commands, names.begin(), &Command::name);
  refuse("unknown_command",
         "\"{word}\" is not a command. Did you mean \"{nearest}\"? See tntaim --help.",
         {{"word", excerpt(word)}, {"nearest", nearest_word(word, names)}});
}

void style(CLI::App& app) {
  const auto formatter = std::make_shared<HelpFormatter>();
  formatter->column_width(32);
  app.formatter(formatter);
  // A slash starts a pasted command, or stands between coordinates.
  app.allow_windows_style_options(false);
  app.set_help_flag("-h,--help", "Print this help");
}

void print_help(const CLI::App& app, std::span<const std::string> examples, std::ostream& out) {
  // Printed apart, since some versions of CLI11 reflow a footer.
  out << trimmed(app.help()) << "\n\n" << examples_text(examples) << '\n';
}

void print_overview(std::span<const Command> commands, std::ostream& out) {
  CLI::App app("Aims Minecraft cannons with the game's own arithmetic.", "tntaim");
  style(app);
  app.add_flag("--version")->description("Print the version");
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    app.add_subcommand(command.name, command.summary);
    if (!command.examples.empty()) {
      examples.push_back(command.examples.front());
    }
  }
  print_help(app, examples, out);
  out << "\nExit status: 0 done, 1 out of reach, 2 bad input, 3 a fault in tntaim.\n"
         "For a command's options: tntaim COMMAND --help\n";
}

}  // namespace

std::optional<Invocation> parse_words(std::span<const Command> commands,
                                      std::vector<std::string> words, std::ostream& out) {
  if (words.size() == 2 && words.front() == "help") {
    words = {words.back(), "--help"};
  }
  if (words.empty()) {
    print_overview(commands, out);
    refuse("bad_usage", "no command was given. Try: tntaim solve shaft --target 144 64 0.5");
  }
  if (words.front() == "help" || words.front() == "--help" || words.front() == "-h") {
    print_overview(commands, out);
    return std::nullopt;
  }
  if (words.front() == "--version") {
    out << "tntaim " TNTAIM_VERSION "\n";
    return std::nullopt;
  }
  const Command* command = find_command(commands, words.front());
  CLI::App app(command->summary, "tntaim " + command->name);
  style(app);
  app.allow_extras();
  for (const Option& option : command->options) {
    declare(app, option);
  }
  std::string problem;
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
  } catch (const CLI::CallForHelp&) {
    print_help(app, command->examples, out);
    return std::nullopt;
  } catch (const CLI::RequiredError&) {
    // Checked below, where a swallowed word can be put right.
    problem.clear();
  } catch (const CLI::ParseError& error) {
    problem = error.what();
  }
  // A mistyped option comes first: it is often why a required one is missing.
  for (const std::string& word : app.remaining()) {
    if (word != "--") {
      refuse_word(word, *command, commands);
    }
  }
  if (!problem.empty()) {
    refuse_problem(problem, *command);
  }
  Arguments::Values values = values_given(app, *command);
  check_required(values, *command);
  return Invocation{command, Arguments(std::move(values))};
}

}  // namespace tntaim::cli
