// Order decides the result. A request made during a delivery is held until the receiver has
// finished its whole reaction; the held ones are then carried out in the order made, each with all
// that follows from it, before the interrupted "around" goes on.
#include "machinery/machine.hpp"

#include <algorithm>
#include <bit>

#include "machinery/matter/containers.hpp"
#include "machinery/matter/water.hpp"
#include "machinery/reactions.hpp"
#include "machinery/redstone/dust.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::machinery {
namespace {

/// Where updates are not held they nest, and the game itself overflows its stack.
constexpr int deepest_deliveries = 1000;

}  // namespace

Machine::Machine(RunContext& run, Entities& world_entities, const Items& known_items,
                 StoredData data, const Control& control)
    : context(run),
      rules(run.rules.machinery),
      parts(Parts::of(run.rules.blocks)),
      entities(world_entities),
      items(known_items),
      stored(std::move(data)),
      control_(control),
      reactions_(reactions_for(rules)),
      ground_(ground_layer(run.setup) + 1) {}

Faces Machine::moving_faces(Cell cell) const {
  const auto found = pistons.moving.find(cell);
  return found == pistons.moving.end() ? Faces{} : found->second.faces;
}

void Machine::forget(Cell cell, const Part& gone) {
  if (gone.role == Role::moving) {
    pistons.moving.erase(cell);
  } else if (gone.role == Role::comparator) {
    stored.comparator_outputs.erase(cell);
  } else if (gone.is_container()) {
    stored.containers.erase(cell);
  }
}

void Machine::write(Cell cell, const Part& part, Write how, int depth) {
  const Part& old = at(cell);
  if (&old == &part || !is_in_height(cell)) {
    return;
  }
  if (journal != nullptr) {
    journal->push_back({cell, &context.level.at(cell)});
  }
  context.level.set(cell, parts.block(part));
  last_change = clock;
  dust_memory.note_change(old.role == Role::dust && part.role == Role::dust);
  const bool is_new = old.kind != part.kind;
  if (is_new) {
    forget(cell, old);
  }
  if ((is_new || part.is_rail()) &&
      (how.by_piston ? old.role == Role::observer : how.neighbour_updates)) {
    leave(cell, old);
    if (at(cell).kind != part.kind) {
      return;
    }
  }
  if (const auto arrive = reactions(part).arrive) {
    arrive(*this, cell, part, {is_new, how.by_piston});
  }
  if (&at(cell) != &part) {
    return;
  }
  if (how.neighbour_updates) {
    update_around(cell);
    if (parts.has_tag(part, tag::has_level)) {
      poke_comparators(*this, cell);
    }
  }
  if (how.shape_updates && depth > 0) {
    send_diagonal_shapes(*this, cell, old, depth - 1);
    send_shapes(cell, part, depth - 1);
    send_diagonal_shapes(*this, cell, part, depth - 1);
  }
}

void Machine::remove(Cell cell, Write how, int depth) {
  write(cell, parts.water(at(cell).water), how, depth);
}

void Machine::leave(Cell cell, const Part& part) {
  if (const auto rule = reactions(part).leave) {
    rule(*this, cell, part);
  }
}

void Machine::run(const CellKey& booked) {
  count_work();
  const Part& part = at(booked.cell);
  if (const auto rule = reactions(part).run;
      rule != nullptr && key_of(booked.cell, part) == booked) {
    rule(*this, booked.cell, part);
  }
}

void Machine::update(Cell cell) { request({.cell = cell}); }

void Machine::update_around(Cell cell, Sides left_out) {
  unsigned places = all_sides;
  for (unsigned place = 0; left_out != 0 && place < order::update.size(); ++place) {
    places ^= holds(left_out, order::update[place]) ? 1U << place : 0U;
  }
  request({.cell = cell, .around = static_cast<std::uint8_t>(places)});
}

void Machine::update_widely(Cell cell, const SideOrder& sides) {
  for (const Direction side : sides) {
    update_around(cell + side);
  }
}

void Machine::update_shape(Cell cell, Direction side, const Part& neighbour, int depth) {
  request({cell, 0, side, static_cast<std::int16_t>(depth), &neighbour});
}

void Machine::send_shapes(Cell cell, const Part& part, int depth) {
  for (const Direction side : order::shape) {
    update_shape(cell + side, opposite(side), part, depth);
  }
}

const Part& Machine::answer_shape(Cell cell, const Part& part, Direction side,
                                  const Part& neighbour) {
  if (part.water != 0 && part.role != Role::water) {
    book_water(*this, cell, part);
  }
  const auto rule = reactions(part).shape_update;
  return rule != nullptr ? rule(*this, cell, part, side, neighbour) : part;
}

void Machine::request(const Request& made) {
  count_work();
  if (++chain_ > rules.longest_chain || deliveries_ >= deepest_deliveries) {
    warn(
        "update_limit",
        "In tick {tick} a chain of block updates reaches the limit of {limit} near {cell}, and the "
        "rest is dropped. The build may hold a loop that never settles.",
        made.cell,
        {{"limit", std::to_string(chain_ > rules.longest_chain ? rules.longest_chain
                                                               : deepest_deliveries)}});
    return;
  }
  const std::size_t interrupted = requests_.size();
  requests_.push_back(made);
  if (deliveries_ > 0 && rules.updates_are_held) {
    return;
  }
  ++deliveries_;
  while (requests_.size() > interrupted) {
    deliver_next();
  }
  if (--deliveries_ == 0) {
    chain_ = 0;
  }
}

/// Delivers one update, and puts what that held back in front of all else.
void Machine::deliver_next() {
  const Request next = requests_.back();
  Cell cell = next.cell;
  const Part* part = nullptr;
  unsigned places = next.around;
  // Most neighbours ignore an update, and are passed over here.
  while (places != 0) {
    cell = next.cell + order::update[static_cast<std::size_t>(std::countr_zero(places))];
    places &= places - 1;
    part = &at(cell);
    if (reactions(*part).neighbour_update != nullptr) {
      break;
    }
  }
  if (places == 0) {
    requests_.pop_back();
  } else {
    requests_.back().around = static_cast<std::uint8_t>(places);
  }
  const auto earlier = std::ssize(requests_);
  if (next.neighbour != nullptr) {
    deliver_shape(next);
  } else {
    part = part != nullptr ? part : &at(cell);
    if (const auto rule = reactions(*part).neighbour_update) {
      rule(*this, cell, *part);
    }
  }
  std::reverse(requests_.begin() + earlier, requests_.end());
}

void Machine::deliver_shape(const Request& shape) {
  const Part& part = at(shape.cell);
  const Part& answer = answer_shape(shape.cell, part, shape.side, *shape.neighbour);
  if (&answer == &part) {
    return;
  }
  if (answer.is_air()) {
    remove(shape.cell, loudly, shape.depth);
  } else {
    write(shape.cell, answer, quietly, shape.depth);
  }
}

void Machine::count_work() {
  constexpr std::int64_t between_checks = 1 << 14;
  if (++work_ % between_checks != 0) {
    return;
  }
  control_.check();
  if (work_ > limits::block_updates) {
    refuse(
        "too_many_updates",
        "By tick {tick} the machinery has sent more than {limit} block updates. Stop its clocks, "
        "or ask for fewer ticks.",
        {{"tick", std::to_string(clock)}, {"limit", std::to_string(limits::block_updates)}});
  }
}

void Machine::not_modelled(Cell cell, const Part& part) {
  if (context.warnings != nullptr) {
    const Block& block = part.id == StateId::unlisted ? context.level.at(cell) : *parts.block(part);
    context.warnings->tell("machinery_not_modelled",
                           "In tick {tick} the machinery reaches {block} at {cell}, and what that "
                           "does there is not modelled. From then on the real build may differ.",
                           cell, block.name());
  }
}

void Machine::unconfirmed(Cell cell, const Part& part) {
  if (context.warnings != nullptr) {
    context.warnings->tell("unconfirmed_machinery",
                           "In tick {tick} the machinery reaches {block} at {cell}, whose rule is "
                           "not confirmed for this version. Check the answer with a real shot.",
                           cell, parts.block(part)->name());
  }
}

void Machine::warn(std::string_view code, std::string_view pattern, Cell cell, Args more) {
  if (context.warnings != nullptr) {
    context.warnings->tell(code, pattern, cell, {}, std::move(more));
  }
}

}  // namespace tntaim::machinery
