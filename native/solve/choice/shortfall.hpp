/// Why a target is out of reach, where the filters or the goal are the cause.
#pragma once

#include "solve/search.hpp"

namespace tntaim {

/// The ranking must outlive the search.
using MakeSearch = std::function<std::unique_ptr<Search>(const Ranking&)>;

/// `best` does not succeed, or is null if the search found nothing.
Diagnostic why_not(SolveContext& solving, Search& search, const Ranking& ranking,
                   const SolveOptions& options, const Candidate* best,
                   const MakeSearch& make_search);

}  // namespace tntaim
