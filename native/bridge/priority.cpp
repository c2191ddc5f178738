#include "bridge/priority.hpp"

#ifdef __linux__
#include <sys/resource.h>

#include <algorithm>
#endif

namespace tntaim::bridge {

void lower_thread_priority() {
#ifdef __linux__
  // On Linux this is the thread's own. At 10 it still gets a tenth of a core that it must share.
  constexpr int background = 10;
  setpriority(PRIO_PROCESS, 0, std::max(background, getpriority(PRIO_PROCESS, 0)));
#endif
}

}  // namespace tntaim::bridge
