// Scripts that complete commands, options and their values. No name or choice needs quoting.
#include <fmt/format.h>

#include <ostream>
#include <span>

#include "base/text.hpp"
#include "cli/commands.hpp"

namespace tntaim::cli {
namespace {

using Commands = std::span<const CommandSyntax>;

std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char letter : text) {
    safe.append(special.find(letter) == std::string_view::npos ? 0 : 1, '\\').push_back(letter);
  }
  return safe;
}

/// In single quotes, as all three shells read them.
std::string in_quotes(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return word + '\'';
}

std::string bash_reply(const OptionSyntax& option) {
  return fmt::format("words={}{}", in_quotes(joined(option.choices, " ")),
                     option.takes_file ? " files=1" : "");
}

void write_bash(std::ostream& out, Commands commands) {
  out << R"(_tntaim() {
  local typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words= files= name
  case $COMP_CWORD:${COMP_WORDS[1]} in
    1:*) words='--help --version)";
  for (const CommandSyntax& command : commands) {
    out << ' ' << command.name;
  }
  out << "' ;;\n";
  for (const CommandSyntax& command : commands) {
    out << "    *:" << command.name << ")\n      case $before:$typed in\n";
    std::vector<std::string> names;
    std::string otherwise;
    for (const OptionSyntax& option : command.options) {
      if (option.is_positional()) {
        otherwise = bash_reply(option);
        continue;
      }
      names.push_back(option.name);
      if (!option.values.empty()) {
        out << "        " << option.name << ":*) " << bash_reply(option) << " ;;\n";
      }
    }
    out << "        *:-*) words=" << in_quotes(joined(names, " ")) << " ;;\n        *) "
        << otherwise << " ;;\n      esac ;;\n";
  }
  out << R"(  esac
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
  if [[ $files ]]; then
    compopt -o filenames 2> /dev/null
    while IFS= read -r name; do COMPREPLY+=("$name"); done < <(compgen -f -- "$typed")
  elif [[ $words == *= ]]; then
    compopt -o nospace 2> /dev/null
  fi
  return 0
}
complete -F _tntaim tntaim
)";
}

std::string zsh_action(const OptionSyntax& option) {
  const std::string choices = joined(option.choices, " ");
  if (option.takes_file) {
    return choices.empty() ? "_files" : "{compadd " + choices + "; _files}";
  }
  if (choices.ends_with('=')) {
    return R"({compadd -S "" )" + choices + '}';
  }
  return choices.empty() ? " " : '(' + choices + ')';
}

std::string zsh_spec(const OptionSyntax& option) {
  if (option.is_positional()) {
    return fmt::format("*:{}:{}", option.name, zsh_action(option));
  }
  // Settings, written with "=", may be repeated.
  return fmt::format(
      "{}{}[{}]{}", option.values.find('=') == std::string::npos ? "" : "*", option.name,
      escaped(option.help, "[]:\\"),
      option.values.empty() ? "" : ':' + escaped(option.values, ":") + ':' + zsh_action(option));
}

void write_zsh(std::ostream& out, Commands commands) {
  out << "#compdef tntaim\n_tntaim() {\n  if (( CURRENT == 2 )); then\n    local -a names=(\n";
  for (const CommandSyntax& command : commands) {
    out << "      " << in_quotes(command.name + ':' + command.summary) << '\n';
  }
  out << R"(    )
    _describe command names
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
)";
  for (const CommandSyntax& command : commands) {
    out << "    " << command.name << ") _arguments";
    for (const OptionSyntax& option : command.options) {
      out << " \\\n      " << in_quotes(zsh_spec(option));
    }
    out << " ;;\n";
  }
  out << R"(  esac
}
if [[ $funcstack[1] == _tntaim ]]; then _tntaim "$@"; else compdef _tntaim tntaim; fi
)";
}

void write_fish(std::ostream& out, Commands commands) {
  out << R"(function __tntaim_runs
    set -l typed (commandline -opc)
    test "$typed[2]" = "$argv[1]"
end
complete -c tntaim -f
)";
  for (const CommandSyntax& command : commands) {
    out << "complete -c tntaim -n __tntaim_runs -a " << command.name << " -d "
        << in_quotes(command.summary) << '\n';
    for (const OptionSyntax& option : command.options) {
      out << "complete -c tntaim -n '__tntaim_runs " << command.name << '\'';
      if (!option.is_positional()) {
        out << " -l " << option.name.substr(2) << " -d " << in_quotes(option.help)
            << (option.values.empty() ? "" : " -r");
      }
      if (!option.choices.empty()) {
        out << " -a " << in_quotes(joined(option.choices, " "));
      }
      out << (option.takes_file ? " -F\n" : " -f\n");
    }
  }
}

}  // namespace

Exit run(const CompletionArgs& args, const Console& console) {
  constexpr std::array writers{write_bash, write_zsh, write_fish};
  writers.at(static_cast<std::size_t>(args.shell))(console.out(), args.commands);
  return Exit::done;
}

}  // namespace tntaim::cli
