/// Binds CLI11's options to fields, through the readers that files use too. Like options.hpp it is
/// part of parser.cpp alone, since CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/syntax.hpp"

namespace tntaim::cli {

struct NamedFile {
  std::string option;
  std::string file;
};

/// Without CLI11's marks for the end of a list of varying length.
inline CLI::results_t typed_words(CLI::results_t words) {
  std::erase_if(words, [](const auto& word) { return word.empty() || word == "%%"; });
  return words;
}

/// One subcommand, and what parsing it found.
struct Command {
  using Text = const char*;

  explicit Command(CLI::App* subcommand) : app(subcommand) {}

  CLI::App* app;
  /// Whole command lines, shown by --help.
  std::vector<std::string> examples;
  std::function<Exit(const Console&)> run;
  std::vector<NamedFile> inputs;
  std::vector<NamedFile> outputs;
  /// Kept for later: a mistyped or missing option is told first, and --help still works.
  std::optional<InputError> bad_value;
  /// What a shell offers, by option.
  std::map<std::string, std::vector<std::string>> choices;
  std::set<std::string> file_options;

  void describe(Text summary, std::initializer_list<Text> lines) {
    app->description(summary);
    examples.assign(lines.begin(), lines.end());
  }

  CLI::Option* flag(Text name, Text help, bool& field) const {
    return app->add_flag(name, field)->description(help)->disable_flag_override();
  }

  /// `values` is what help shows. With spaces, as in "X Y Z", it stands for one or several words,
  /// which `parse` gets as one text.
  template <typename Field, typename Parse>
  CLI::Option* value(Text name, Text values, Text help, Field& field, Parse parse) {
    return option(name, values, help,
                  [&field, parse](const std::string& text) { field = parse(text); });
  }

  /// Has a shell offer these for the option.
  CLI::Option* offer(CLI::Option* added, const auto& words) {
    choices[added->get_name()].assign(words.begin(), words.end());
    return added;
  }

  /// Values that help shows as "a|b" are offered too.
  [[nodiscard]] CommandSyntax syntax() const {
    CommandSyntax all{app->get_name(), app->get_description()};
    for (const CLI::Option* each : app->get_options()) {
      OptionSyntax& one = all.options.emplace_back(
          OptionSyntax{each->get_name(), each->get_type_name(), each->get_description()});
      one.takes_file = file_options.contains(one.name);
      if (const auto offered = choices.find(one.name); offered != choices.end()) {
        one.choices = offered->second;
      } else if (one.values.find('|') != std::string::npos) {
        one.choices = CLI::detail::split(one.values, '|');
      }
    }
    return all;
  }

  /// A file that the command reads, and that no output may therefore be.
  template <typename Field>
  CLI::Option* input(Text name, Text values, Text help, Field& field) {
    file_options.insert(name);
    return option(name, values, help, [this, name, &field](const std::string& file) {
      field = file;
      inputs.push_back({name, file});
    });
  }

  /// A file that it writes; or a folder, with the names of the files that it writes there.
  template <typename Field>
  CLI::Option* output(Text name, Text values, Text help, Field& field,
                      const std::vector<std::string>& endings = {""}) {
    file_options.insert(name);
    return option(name, values, help, [this, name, &field, endings](const std::string& file) {
      field = file;
      for (const std::string& ending : endings) {
        outputs.push_back({name, file + ending});
      }
    });
  }

  /// Calls `take` each time that the option is given.
  CLI::Option* option(Text name, Text values, Text help,
                      const std::function<void(const std::string&)>& take) {
    // Enough for the command that F3+C copies, pasted without quotes.
    constexpr int most_words = 16;
    const bool several = std::string_view(values).find(' ') != std::string_view::npos;
    const CLI::callback_t read = [this, name, several, take](const CLI::results_t& words) {
      // "--svg --json" must not write a file called "--json".
      if (*name == '-' && words.front().starts_with("--")) {
        throw CLI::ArgumentMismatch(std::string(name) + ':');
      }
      try {
        for (const std::string& text :
             several ? CLI::results_t{joined(typed_words(words), " ")} : words) {
          within(name, [&] { take(text); });
        }
      } catch (const InputError& error) {
        bad_value = bad_value.value_or(error);
      }
      return true;
    };
    CLI::Option* added = app->add_option(name, read)->description(help)->type_name(values);
    return several ? added->type_size(1, most_words) : added;
  }
};

/// One way only, so that the message names `first` first.
inline void exclude(CLI::Option* first, CLI::Option* second) {
  first->excludes(second);
  second->remove_excludes(first);
}

}  // namespace tntaim::cli
