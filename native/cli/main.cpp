#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include "base/files.hpp"
#endif

namespace {

int run(std::vector<std::string> words) {
  const tntaim::cli::Console console(std::cin, std::cout, std::cerr);
  return static_cast<int>(tntaim::cli::run_program(std::move(words), console));
}

}  // namespace

#ifdef _WIN32

int main() {
  // The arguments of main are in the system's code page, which cannot spell every file name.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) {
    words.push_back(tntaim::path_text(wide[i]));
  }
  LocalFree(wide);
  // Text mode would corrupt UTF-16 input, and make the output differ from other systems'.
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  const int exit = run(std::move(words));
  SetConsoleOutputCP(code_page);
  return exit;
}

#else

int main(int count, char** values) {
  const std::span<char*> words(values, static_cast<std::size_t>(count));
  return run({words.begin() + (words.empty() ? 0 : 1), words.end()});
}

#endif
