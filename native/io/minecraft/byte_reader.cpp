#include "io/minecraft/byte_reader.hpp"

#include <utility>

#include "base/text.hpp"

namespace tntaim::imports {

void refuse_damaged(std::string cause) {
  refuse("damaged_file", "The file is damaged: {cause}. Save or copy it again.",
         {{"cause", std::move(cause)}});
}

void refuse_over_limit(std::string what, std::int64_t limit, std::string remedy) {
  refuse(
      "import_limit", "There are too many {what}: the limit is {limit}. {remedy}",
      {{"what", std::move(what)}, {"limit", std::to_string(limit)}, {"remedy", std::move(remedy)}});
}

}  // namespace tntaim::imports
