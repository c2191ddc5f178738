#include "physics/warnings.hpp"

namespace tntaim {

void Warnings::tell(std::string_view code, std::string_view pattern, Cell cell,
                    std::string_view block, Args more) {
  if (!told_.emplace(code, block).second) {
    return;
  }
  more.emplace_back("tick", std::to_string(tick));
  if (pattern.find("{cell}") != std::string_view::npos) {
    more.emplace_back("cell", cell_text(cell));
  }
  if (!block.empty()) {
    more.emplace_back("block", block);
  }
  warnings_.push_back(diagnostic(code, pattern, std::move(more)));
}

void Warnings::not_modelled(Cell cell, const Block& block) {
  tell("not_modelled",
       "In tick {tick} an entity meets {block} at {cell}, whose effect is not modelled. From there "
       "the real shot may differ.",
       cell, block.name());
}

void Warnings::overlooked(Cell cell) {
  tell("sweep_overflow",
       "In tick {tick} an entity moves so far at once that the game overlooks the block at {cell}, "
       "and passes through it. The search may also stall a server. Fire nearer to an axis.",
       cell);
}

void Warnings::chained_tnt(Cell cell) {
  tell("chained_tnt",
       "In tick {tick} a blast lights the TNT block at {cell}. Its fuse is random, from 10 to 29 "
       "ticks; a run without a seed takes 20.",
       cell);
}

void Warnings::undermined(Cell cell, const Block& block) {
  tell("undermined_block",
       "In tick {tick} a blast opens the way for {block} at {cell} to fall or flow, which is not "
       "modelled. What comes later may differ.",
       cell, block.name());
}

void Warnings::dammed(Cell cell, const Block& block) {
  tell("dammed_stream",
       "In tick {tick} sand lands beside flowing {block} at {cell}, which may then drain. That is "
       "not modelled, so what comes later may differ.",
       cell, block.name());
}

void Warnings::reacted(Cell cell, const Block& block) {
  tell("block_reacts",
       "In tick {tick} {block} at {cell} drops or changes its shape, since a block beside it has "
       "changed. Such reactions are followed only in part, so what comes later may differ.",
       cell, block.name());
}

void Warnings::lazy_chunk(Cell cell) {
  tell("lazy_chunk",
       "In tick {tick} the shot enters a chunk that does not tick, at {cell}, and will hang there. "
       "Keep a player near it, or raise the simulation distance.",
       cell);
}

void Warnings::frozen(Cell cell) {
  tell("frozen_entity",
       "From tick {tick} an entity hangs at {cell}, outside the ticking chunks, with its fuse "
       "stopped.",
       cell);
}

void Warnings::unchecked(Cell cell) {
  tell("unchecked_terrain",
       "From tick {tick}, at {cell}, the flight is through chunks that are not loaded. They are "
       "taken for air, so the rest is unchecked.",
       cell);
}

void Warnings::left_world() {
  tell("left_world",
       "In tick {tick} an entity passes the edge of the world, 30 million blocks out.", {});
}

void Warnings::tnt_limit(int allowed) {
  tell("tnt_limit",
       "From tick {tick} more TNT is lit than the {limit} that max-tnt-per-tick lets move, so the "
       "rest waits and the volley splits. Other lit TNT in the world counts too.",
       {}, {}, {{"limit", std::to_string(allowed)}});
}

void Warnings::doubt(Cell cell, const Block& block) {
  doubtful_.insert(cell);
  if (block.behaviour == Behaviour::tnt) {
    relied_on(cell, block);
  }
}

void Warnings::relied_on(Cell cell, const Block& block) {
  if (has_doubts() && doubtful_.contains(cell)) {
    doubt_told_ = true;
    tell("uncertain_block",
         "From tick {tick} the result depends on {block} at {cell}, which a blast may or may not "
         "have broken. It is taken to stand; use a stronger block, or water.",
         cell, block.name());
  }
}

}  // namespace tntaim
