// The one compiled copy of fmt; cmake/Dependencies.cmake says why.
#ifndef FMT_HEADER_ONLY

#include <fmt/format-inl.h>

namespace fmt {
template std::locale locale_ref::get<std::locale>() const;
template detail::dragonbox::decimal_fp<float> detail::dragonbox::to_decimal(float) noexcept;
template detail::dragonbox::decimal_fp<double> detail::dragonbox::to_decimal(double) noexcept;
template detail::thousands_sep_result<char> detail::thousands_sep_impl<char>(locale_ref);
template char detail::decimal_point_impl<char>(locale_ref);
}  // namespace fmt

#endif
