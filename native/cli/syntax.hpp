/// The declared commands and options, as a shell needs to know them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tntaim::cli {

enum class Shell : std::uint8_t { bash, zsh, fish };
inline constexpr std::array<std::string_view, 3> shell_names{"bash", "zsh", "fish"};

struct OptionSyntax {
  /// "--game"; or "FILE", for a word that needs no option.
  std::string name;
  /// As help shows them: "X Y Z". Empty for a flag.
  std::string values;
  std::string help;
  std::vector<std::string> choices{};
  /// Beside the choices, the name of a file or a folder will do.
  bool takes_file = false;

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

struct CommandSyntax {
  std::string name;
  std::string summary;
  std::vector<OptionSyntax> options{};
};

}  // namespace tntaim::cli
