#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "io/report/colour.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include "base/files.hpp"
#else
#include <unistd.h>
#endif

namespace {

#ifdef _WIN32

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                        &mode) != 0;
}

/// A console shows colour only once it is asked to.
bool takes_colour(std::FILE* stream) {
  HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
bool takes_colour(std::FILE* stream) { return is_terminal(stream); }

#endif

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

int run(std::vector<std::string> words) {
  const bool wants_colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  if (wants_colour && takes_colour(stdout)) {
    tntaim::allow_colour(std::cout);
  }
  if (wants_colour && takes_colour(stderr)) {
    tntaim::allow_colour(std::cerr);
  }
  tntaim::cli::Watcher watcher{.sees_progress = is_terminal(stderr), .has_ctrl_c = true};
  const tntaim::cli::Console console(std::cin, std::cout, std::cerr, &watcher);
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
