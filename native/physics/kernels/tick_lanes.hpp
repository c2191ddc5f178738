/// What `tick_tnt` does among plain blocks and still water, for a TNT in each lane. The versions
/// clip a move alike unless something is within their tolerances, and then the lane stops.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

struct Boxes {
  Points lo;
  Points hi;

  /// How deep they reach into the box on one axis; negative if apart.
  template <int Axis>
  [[nodiscard]] HWY_INLINE Wide depth_on(const Box& box) const {
    return hn::Min(hn::Sub(hi.on<Axis>(), all(box.lo[Axis])),
                   hn::Sub(all(box.hi[Axis]), lo.on<Axis>()));
  }
  [[nodiscard]] HWY_INLINE Wide depth_in(const Box& box) const {
    return hn::Min(depth_on<0>(box), hn::Min(depth_on<1>(box), depth_on<2>(box)));
  }
  [[nodiscard]] HWY_INLINE Mask are_within(const Box& box) const {
    const Points room = least(difference(lo, all(box.lo)), difference(all(box.hi), hi));
    return hn::Gt(hn::Min(room.x, hn::Min(room.y, room.z)), all(0));
  }
};

/// Well above the game's 1e-7.
inline constexpr double beyond_tolerance = 1e-6;

HWY_INLINE Mask is_tiny(Wide way) {
  return hn::And(hn::Ne(way, all(0)), hn::Lt(hn::Abs(way), all(beyond_tolerance)));
}

/// The legs of one move. `doubt` gains the lanes whose result may be wrong.
struct Legs {
  std::span<const Box* const> solids;
  bool tolerant;
  Boxes box;
  Mask doubt;

  /// For the lanes that are `taking` it now; the others keep their way.
  template <int Axis>
  HWY_INLINE Wide take(Wide way, Mask taking) {
    const Mask moving = hn::And(taking, hn::Ne(way, all(0)));
    if (!any(moving)) {
      return way;
    }
    const Mask forward = hn::Gt(way, all(0));
    Wide room = all(std::numeric_limits<double>::infinity());
    for (const Box* solid : solids) {
      const Wide beside =
          hn::Min(box.depth_on<(Axis + 1) % 3>(*solid), box.depth_on<(Axis + 2) % 3>(*solid));
      const Wide up = hn::Sub(all(solid->lo[Axis]), box.hi.on<Axis>());
      const Wide down = hn::Sub(box.lo.on<Axis>(), all(solid->hi[Axis]));
      const Mask ahead = hn::And(hn::Gt(beside, all(tolerant ? 5e-8 : 0)),
                                 hn::Lt(hn::IfThenElse(forward, down, up), all(0)));
      room = hn::IfThenElse(ahead, hn::Min(room, hn::IfThenElse(forward, up, down)), room);
      if (tolerant) {
        doubt = hn::Or(doubt, hn::And(hn::And(moving, ahead), is_tiny(beside)));
      }
    }
    const Wide excess = hn::Sub(hn::Abs(way), room);
    Mask unsure = hn::Or(hn::Lt(room, all(0)), hn::Lt(hn::Abs(excess), all(beyond_tolerance)));
    unsure = tolerant ? hn::Or(unsure, hn::Or(is_tiny(room), is_tiny(way))) : unsure;
    doubt = hn::Or(doubt, hn::And(moving, unsure));
    const Wide allowed = hn::IfThenElse(hn::And(moving, hn::Gt(excess, all(0))),
                                        hn::IfThenElse(forward, room, hn::Sub(all(0), room)), way);
    const Wide taken = hn::IfThenElseZero(moving, allowed);
    const Points shift{Axis == 0 ? taken : all(0), Axis == 1 ? taken : all(0),
                       Axis == 2 ? taken : all(0)};
    box = {sum(box.lo, shift), sum(box.hi, shift)};
    return allowed;
  }
};

/// One TNT in each lane.
struct Ticking {
  Points feet;
  Boxes box;
  Points velocity;
  Wide fallen;
  Mask grounded;
  Mask in_water;
};

HWY_INLINE Points clip_lanes(const Boxes& box, const Points& way, const Surroundings& around,
                             const Rules& rules, Mask& going) {
  const Points none = all(Vec3{});
  const Boxes sweep{sum(box.lo, least(way, none)), sum(box.hi, most(way, none))};
  going = hn::And(going, sweep.are_within(around.bounds));
  for (const Box& excluded : around.excluded) {
    going = hn::And(going, hn::Lt(sweep.depth_in(excluded), all(0)));
  }
  std::array<const Box*, 32> solids;  // NOLINT(cppcoreguidelines-pro-type-member-init): a hot path.
  std::size_t count = 0;
  for (const Box& solid : around.solids) {
    solids[count] = &solid;
    count += any(hn::And(going, hn::Gt(sweep.depth_in(solid), all(0)))) ? 1 : 0;
    if (count == solids.size()) {
      going = all_if(false);
      return way;
    }
  }
  Mask z_first = all_if(false);
  if (rules.axis_order == AxisOrder::larger_first) {
    z_first = hn::Lt(hn::Abs(way.x), hn::Abs(way.z));
  } else if (rules.axis_order == AxisOrder::smaller_first) {
    z_first = hn::Gt(hn::Abs(way.x), hn::Abs(way.z));
  }
  Legs legs{{solids.data(), count}, rules.clipping != Clipping::exact, box, all_if(false)};
  Points achieved = way;
  achieved.y = legs.take<1>(way.y, going);
  achieved.x = legs.take<0>(way.x, hn::AndNot(z_first, going));
  achieved.z = legs.take<2>(way.z, going);
  achieved.x = legs.take<0>(achieved.x, hn::And(z_first, going));
  going = hn::AndNot(legs.doubt, going);
  if (rules.single_axis_clips_locally) {
    // The gap is then rounded otherwise. With no way in Y, the move may be along X or Z alone.
    const Mask straight = hn::And(hn::Eq(way.x, all(0)), hn::Eq(way.z, all(0)));
    going = hn::AndNot(hn::Or(hn::Eq(way.y, all(0)), hn::And(straight, hn::Ne(achieved.y, way.y))),
                       going);
  }
  return achieved;
}

HWY_INLINE void displace_lanes(Ticking& tnt, const Points& way, Mask applied, const Rules& rules) {
  if (rules.box_is_state) {
    const Boxes box{sum(tnt.box.lo, way), sum(tnt.box.hi, way)};
    const Points middle = scaled(sum(box.lo, box.hi), all(0.5));
    tnt.feet = chosen(applied, {middle.x, box.lo.y, middle.z}, tnt.feet);
    tnt.box = {chosen(applied, box.lo, tnt.box.lo), chosen(applied, box.hi, tnt.box.hi)};
  } else {
    constexpr double side = side_of(EntityKind::tnt);
    tnt.feet = chosen(applied, sum(tnt.feet, way), tnt.feet);
    tnt.box = {difference(tnt.feet, all({side / 2, 0, side / 2})),
               sum(tnt.feet, all({side / 2, side, side / 2}))};
  }
}

HWY_INLINE Points slowed(const Points& wanted, const Points& achieved, Mask grounded,
                         const Rules& rules) {
  const Wide least_cut =
      all(rules.wall_stop == WallStop::each_axis_tolerant ? double{1e-5F} : epsilon);
  const Mask stops_z = hn::Ge(hn::Abs(hn::Sub(achieved.z, wanted.z)), least_cut);
  Mask stops_x = hn::Ge(hn::Abs(hn::Sub(achieved.x, wanted.x)), least_cut);
  stops_x = rules.wall_stop == WallStop::corner_keeps_x ? hn::AndNot(stops_z, stops_x) : stops_x;
  const Points v = scaled({hn::IfThenZeroElse(stops_x, wanted.x),
                           hn::IfThenZeroElse(hn::Ne(achieved.y, wanted.y), wanted.y),
                           hn::IfThenZeroElse(stops_z, wanted.z)},
                          all(rules.drag));
  const Wide friction = all(rules.ground_factor);
  return chosen(grounded, {hn::Mul(v.x, friction), hn::Mul(v.y, all(-0.5)), hn::Mul(v.z, friction)},
                v);
}

/// Takes the lanes out of `going` for which the result is not to be used.
HWY_INLINE void tick_once(Ticking& tnt, const Surroundings& around, const Rules& rules,
                          Mask& going) {
  const Points wanted{tnt.velocity.x, hn::Sub(tnt.velocity.y, all(rules.gravity)), tnt.velocity.z};
  const Points achieved = clip_lanes(tnt.box, wanted, around, rules, going);
  const Wide square = square_of(achieved);
  Mask applied = hn::Or(hn::Gt(square, all(epsilon)), all_if(rules.tiny_moves == TinyMoves::kept));
  if (rules.tiny_moves == TinyMoves::dropped_if_clipped) {
    applied = hn::Or(applied, hn::Lt(hn::Sub(square_of(wanted), square), all(epsilon)));
  }
  displace_lanes(tnt, achieved, applied, rules);
  tnt.grounded = hn::And(hn::Ne(achieved.y, wanted.y), hn::Lt(wanted.y, all(0)));
  // It may then lack a support.
  const Mask hovers = hn::And(hn::AndNot(applied, tnt.grounded), hn::Ne(achieved.y, all(0)));
  going = hn::AndNot(hovers, going);
  tnt.velocity = slowed(wanted, achieved, tnt.grounded, rules);

  Mask falls = hn::Lt(achieved.y, all(0));
  falls = rules.falls_count_in_water ? falls : hn::AndNot(tnt.in_water, falls);
  const Wide further = hn::Sub(tnt.fallen, as_floats(achieved.y));
  tnt.fallen =
      hn::IfThenElse(falls, rules.float_fall_distance ? as_floats(further) : further, tnt.fallen);
  Wide depth = all(-1);
  for (const Box& water : around.still_water) {
    depth = hn::Max(depth, tnt.box.depth_in(water));
  }
  going = hn::And(going, hn::Gt(hn::Abs(depth), all(beyond_tolerance)));
  tnt.in_water = hn::Gt(depth, all(0));
  tnt.fallen = hn::IfThenZeroElse(hn::Or(tnt.grounded, tnt.in_water), tnt.fallen);
}

/// Only in the lanes of the mask.
HWY_INLINE void keep(const Ticking& tnt, Mask mask, TickLanes& lanes, std::size_t first) {
  store(chosen(mask, tnt.feet, load(lanes.feet, first)), lanes.feet, first);
  store(chosen(mask, tnt.box.lo, load(lanes.low, first)), lanes.low, first);
  store(chosen(mask, tnt.box.hi, load(lanes.high, first)), lanes.high, first);
  store(chosen(mask, tnt.velocity, load(lanes.velocity, first)), lanes.velocity, first);
  store(hn::IfThenElse(mask, tnt.fallen, load(lanes.fallen, first)), lanes.fallen, first);
  store(hn::IfThenElse(mask, hn::IfThenElseZero(tnt.grounded, all(1)), load(lanes.grounded, first)),
        lanes.grounded, first);
  store(hn::IfThenElse(mask, hn::IfThenElseZero(tnt.in_water, all(1)), load(lanes.in_water, first)),
        lanes.in_water, first);
  store(hn::Sub(load(lanes.ticks, first), hn::IfThenElseZero(mask, all(1))), lanes.ticks, first);
}

inline void tick(TickLanes& lanes, const Surroundings& around, const Rules& rules) {
  // Where tiny moves are dropped, the scalar code has a quicker way with one this slow.
  const Wide settled = all(rules.tiny_moves == TinyMoves::kept ? 0 : 8e-6);
  for (std::size_t first = 0; first < widest_vector; first += hn::Lanes(doubles)) {
    Ticking tnt{load(lanes.feet, first),
                {load(lanes.low, first), load(lanes.high, first)},
                load(lanes.velocity, first),
                load(lanes.fallen, first),
                hn::Gt(load(lanes.grounded, first), all(0)),
                hn::Gt(load(lanes.in_water, first), all(0))};
    for (Mask going = hn::Gt(load(lanes.ticks, first), all(0)); any(going);) {
      tick_once(tnt, around, rules, going);
      keep(tnt, going, lanes, first);
      const Wide speed = hn::Max(hn::Abs(tnt.velocity.x), hn::Abs(tnt.velocity.z));
      going = hn::AndNot(hn::And(tnt.grounded, hn::Le(speed, settled)),
                         hn::And(going, hn::Gt(load(lanes.ticks, first), all(0))));
    }
  }
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
