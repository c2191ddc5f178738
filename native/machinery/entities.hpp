/// What machinery and the run around it know of each other.
#pragma once

#include <optional>
#include <vector>

#include "physics/motion/motion.hpp"
#include "tntaim/block.hpp"

namespace tntaim::machinery {

class Machine;

/// What only machinery needs to know of an entity.
struct Contact {
  /// How far pistons have shoved it along each axis in this tick.
  int tick = -1;
  Vec3 shoved{};
  /// As `RunContext::support` was after its latest move.
  std::optional<Cell> support{};
};

/// Good until the entity ends.
struct FoundEntity {
  Motion* motion;
  Contact* contact;
};

/// A cell, and what it held before a write.
struct Overwritten {
  Cell cell;
  const Block* block;
};

class Entities {
 public:
  Entities() = default;
  Entities(const Entities&) = delete;
  Entities(Entities&&) = delete;
  Entities& operator=(const Entities&) = delete;
  Entities& operator=(Entities&&) = delete;
  virtual ~Entities() = default;

  /// `source` is the dispenser, or the cell itself for a TNT block.
  virtual void add_tnt(Cell cell, Cell source) = 0;
  /// It lands as `dry`, or in water as `wet` unless that is null.
  virtual void add_falling(Cell cell, const BlockRef& dry, const BlockRef& wet) = 0;
  /// A piston moves a block that may yet become an entity.
  virtual void carry(Cell from, Cell to) = 0;
  /// Those whose boxes overlap `box`, in the order that they entered. The caller may move them.
  virtual std::vector<FoundEntity> find(const Box& box) = 0;
};

}  // namespace tntaim::machinery
