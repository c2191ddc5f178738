#include "solve/banks/push_sum.hpp"

#include "cannon/dial.hpp"

namespace tntaim {
namespace {

bool is_plain(const Dial& dial) { return dial.range.step == 1 && dial.sums.empty(); }

}  // namespace

int offered_from(const Dial& dial, double value) {
  return is_plain(dial) ? -floor_to_int(-value) : dial.value(index_from(dial, value));
}

int offered_up_to(const Dial& dial, double value) {
  return is_plain(dial) ? floor_to_int(value)
                        : dial.value(index_from(dial, floor_to_int(value) + 1) - 1);
}

PushSum::PushSum(const Banks& banks, const BankCase& bank_case)
    : banks_(&banks), base_(bank_case.state.motion.velocity), base_size_(sizes(base_)) {
  for (const PinnedPush& pinned : bank_case.pinned_pushes) {
    const Vec3 push = pinned.push.value_or(Vec3{});
    base_ = base_ + (push * pinned.base);
    base_size_ = base_size_ + (sizes(push) * std::abs(pinned.base));
    base_additions_ += std::abs(pinned.base);
    if (pinned.bank) {
      pushes_[*pinned.bank] = pushes_[*pinned.bank] + push;
      sizes_[*pinned.bank] = sizes_[*pinned.bank] + sizes(push);
      additions_[*pinned.bank] += 1;
    }
  }
}

PushSum PushSum::scaled_by(Vec3 factors) const {
  PushSum sum = *this;
  sum.base_ = scaled(base_, factors);
  sum.base_size_ = scaled(base_size_, factors);
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    sum.pushes_[bank] = scaled(pushes_[bank], factors);
    sum.sizes_[bank] = scaled(sizes_[bank], factors);
  }
  return sum;
}

Vec3 PushSum::at(const BankCounts& counts) const {
  Vec3 sum = base_;
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    sum = sum + (pushes_[bank] * counts[bank]);
  }
  return sum;
}

Vec3 PushSum::middle(const Region& region) const {
  Vec3 sum = base_;
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    sum = sum + (pushes_[bank] * ((region.least[bank] + region.most[bank]) / 2.0));
  }
  return sum;
}

bool PushSum::keep(Vec3 direction, Interval allowed, Region& region) const {
  const Interval sum = along(direction, region);
  if (!sum.meets(allowed)) {
    return false;
  }
  if (sum.lies_in(allowed)) {
    return true;
  }
  const double spare_above = sum.high - allowed.low;
  const double spare_below = allowed.high - sum.low;
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    const double each = dot(direction, pushes_[bank]);
    int& low = region.least[bank];
    int& high = region.most[bank];
    if (std::abs(each) * (high - low) > std::min(spare_above, spare_below)) {
      const double from = high - ((each > 0 ? spare_above : spare_below) / std::abs(each));
      const double to = low + ((each > 0 ? spare_below : spare_above) / std::abs(each));
      low = from > low ? offered_from(dial(bank), from) : low;
      high = to < high ? offered_up_to(dial(bank), to) : high;
      if (low > high) {
        return false;
      }
    }
  }
  return true;
}

Vec3 PushSum::size(const Region& region) const {
  Vec3 size = base_size_;
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    size = size + (sizes_[bank] * region.most[bank]);
  }
  return size;
}

// Each addition rounds by at most 2^-53 of the size. This allows twice that, and 1e-11 for the
// arithmetic of the bounds themselves.
double PushSum::rounding(const Region& region) const {
  double additions = base_additions_;
  for (std::size_t bank = 0; bank < banks(); ++bank) {
    additions += additions_[bank] * region.most[bank];
  }
  return (0x1p-52 * additions) + 1e-11;
}

}  // namespace tntaim
