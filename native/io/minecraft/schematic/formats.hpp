/// One reader for each format. `root` is the compound that holds the schematic's own tags.
#pragma once

#include "io/minecraft/schematic/paste.hpp"

namespace tntaim::imports {

void read_sponge(const Nbt& root, Paste& paste);
void read_litematic(const Nbt& root, Paste& paste);
void read_structure(const Nbt& root, Paste& paste);
void read_numbered(const Nbt& root, Paste& paste);

/// The name of an item that a file from before 1.8 gives by number.
std::string numbered_item(int number);

}  // namespace tntaim::imports
