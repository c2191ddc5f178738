#pragma once

namespace tntaim::bridge {

/// Lets the server's threads go first when cores are short. It holds for the calling thread, and
/// for those that it starts. Only Linux is asked; elsewhere it does nothing.
void lower_thread_priority();

}  // namespace tntaim::bridge
