/// A pearl stops at what it meets, so it is always on its free path. One screen bounds it at whole
/// ticks, and another where it may end between two.
#pragma once

#include "solve/banks/block_boxes.hpp"
#include "solve/banks/miss_bound.hpp"

namespace tntaim {

/// What a pearl may hit within `radius` of the target. A box of any kind but `solid` may stop it
/// anywhere inside.
std::vector<BlockBox> boxes_to_hit(RunContext& context, const Target& target, double radius);

class PearlScreen final : public Screen {
 public:
  /// With `to_hit`, it bounds only the pearls that end on those boxes; without, only whole ticks.
  PearlScreen(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
              const BankCase& bank_case, const FlightForms& forms,
              const std::vector<BlockBox>* to_hit);

  bool narrow(Region& region, double radius) const override;
  bool divide(const Region& region, double radius, std::vector<Region>& parts) const override;
  [[nodiscard]] bool has_spare_banks() const override {
    return to_hit_ == nullptr && miss_.has_spare_banks();
  }

 private:
  [[nodiscard]] double height(const Moment& at, double climb) const {
    return start_.y + (climb * at.carry) - at.drop;
  }
  [[nodiscard]] Span span_of(const Region& region) const;
  [[nodiscard]] Vec3 slack_of(const Region& region, const Span& span) const;
  bool keep_aloft(Region& region, const Span& span, double slack) const;
  [[nodiscard]] bool comes_nearer_later(const Region& region, Vec3 slack) const;
  [[nodiscard]] bool may_hit(const Region& region, const Span& span, double radius,
                             Vec3 slack) const;
  [[nodiscard]] bool differs_only_in_height(const Region& region) const;
  [[nodiscard]] double exact_miss(const Region& region) const;

  const Rules& rules_;
  const Ranking& ranking_;
  const BankCase& case_;
  const FlightForms& forms_;
  const std::vector<BlockBox>* to_hit_;
  PushSum sum_;
  Vec3 start_;
  /// From the start to the target.
  Vec3 way_;
  MissBound miss_;
  /// The ticks that there are after the push.
  int ticks_;
  /// No flight goes on below this.
  double floor_ = no_ground;
  /// Banks that change nothing that is measured.
  std::array<bool, most_banks> only_lifts_{};
  bool has_lifting_bank_ = false;
};

}  // namespace tntaim
