/// Marches a blast ray in each lane. Its strength is the game's own float, and its place is
/// rounded, which tells the same cell unless it is within `ray_slack` of a side.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

HWY_INLINE hn::Mask<Ints> is_between(Whole value, std::int32_t least, std::int32_t most) {
  return hn::And(hn::Ge(value, all_ints(least)), hn::Le(value, all_ints(most)));
}

HWY_INLINE Whole room_between(Whole value, std::int32_t least, std::int32_t most) {
  return hn::Min(hn::Sub(value, all_ints(least)), hn::Sub(all_ints(most), value));
}

HWY_INLINE void mark_cells(BlastGrid& grid, Whole index, std::uint32_t blasted,
                           std::uint32_t certain) {
  Lanes<std::int32_t> cells{};
  hn::StoreU(index, ints, cells.data());
  for (; blasted != 0; blasted &= blasted - 1) {
    const auto lane = static_cast<unsigned>(std::countr_zero(blasted));
    const std::int32_t cell = cells[lane];
    if (((certain >> lane) & 1U) == 0) {
      grid.marks[cell] |= mark_possible;
    } else if (grid.costs[cell] < 0) {
      grid.marks[cell] |= mark_certain;
      grid.costs[cell] = -grid.costs[cell];
      --grid.open;
    }
  }
}

/// Returns the lanes that are in doubt.
HWY_INLINE std::uint32_t march_rays(BlastGrid& grid, Whole step_x, Whole step_y, Whole step_z,
                                    Narrow strong) {
  const Whole fraction = all_ints((1 << ray_fraction_bits) - 1);
  const Narrow zero = hn::Zero(floats);
  const Narrow loss = all_floats(blast_step_loss);
  // With the slack added, a place near a side has a small fraction.
  Whole x = all_ints(grid.centre.x + ray_slack);
  Whole y = all_ints(grid.centre.y + ray_slack);
  Whole z = all_ints(grid.centre.z + ray_slack);
  Narrow weak = all_floats(grid.weak);
  const auto [from, to] = grid.within;
  std::uint32_t doubtful = 0;
  for (int left = grid.steps; left > 0; --left) {
    const auto going = hn::Gt(strong, all_floats(grid.least_cost));
    if (hn::AllFalse(floats, going)) {
      break;
    }
    x = hn::Add(x, step_x);
    y = hn::Add(y, step_y);
    z = hn::Add(z, step_z);
    const Whole row = hn::Add(hn::Mul(hn::ShiftRight<ray_fraction_bits>(x), all_ints(grid.size.y)),
                              hn::ShiftRight<ray_fraction_bits>(y));
    const Whole index =
        hn::Add(hn::Mul(row, all_ints(grid.size.z)), hn::ShiftRight<ray_fraction_bits>(z));
    const Narrow cost = hn::GatherIndex(floats, grid.costs, index);
    const Whole over_ground = hn::Sub(y, all_ints(grid.ground));
    const Whole nearest = hn::Min(hn::Min(hn::And(x, fraction), hn::And(y, fraction)),
                                  hn::Min(hn::And(z, fraction), over_ground));
    const Whole room =
        hn::Min(hn::Min(room_between(x, from.x, to.x), over_ground),
                hn::Min(room_between(y, from.y, to.y), room_between(z, from.z, to.z)));
    const auto unsure = hn::RebindMask(floats, hn::Lt(nearest, all_ints(2 * ray_slack)));
    const auto ended = hn::RebindMask(floats, hn::Lt(room, hn::Zero(ints)));
    const auto stops = hn::Or(unsure, ended);
    doubtful |= bits_of(floats, hn::And(going, hn::AndNot(ended, unsure)));
    weak = hn::Sub(weak, hn::Abs(cost));
    strong = hn::IfThenZeroElse(stops, hn::Sub(strong, hn::Abs(cost)));
    if (const auto blasted = bits_of(floats, hn::And(hn::Gt(strong, zero), hn::Lt(cost, zero)))) {
      mark_cells(grid, index, blasted, bits_of(floats, hn::Gt(weak, zero)));
    }
    weak = hn::Sub(weak, loss);
    strong = hn::Sub(strong, loss);
  }
  return doubtful;
}

inline void march(const BlastSteps& steps, BlastGrid& grid, std::vector<std::size_t>& doubtful) {
  static_assert(blast_ray_count % widest_vector == 0);
  const auto [from, to] = grid.toward;
  for (std::size_t first = 0; first < blast_ray_count && grid.open > 0;
       first += hn::Lanes(floats)) {
    const Whole x = hn::LoadU(ints, &steps[0][first]);
    const Whole y = hn::LoadU(ints, &steps[1][first]);
    const Whole z = hn::LoadU(ints, &steps[2][first]);
    const auto useful = hn::And(is_between(x, from.x, to.x),
                                hn::And(is_between(y, from.y, to.y), is_between(z, from.z, to.z)));
    if (hn::AllFalse(ints, useful)) {
      continue;
    }
    const Narrow strong =
        hn::IfThenElseZero(hn::RebindMask(floats, useful), all_floats(grid.strong));
    for (std::uint32_t left = march_rays(grid, x, y, z, strong); left != 0; left &= left - 1) {
      doubtful.push_back(first + static_cast<std::size_t>(std::countr_zero(left)));
    }
  }
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
