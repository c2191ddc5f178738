/// Numbers that stand for objects, for a caller who cannot be trusted with a pointer.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

namespace tntaim::bridge {

/// Never 0.
using Handle = std::int64_t;

/// The object has been closed, or never was.
class BadHandle : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Each handle is a generation of its own, across every table: none is given twice, so a stale one,
/// or one of another kind or engine, can never reach an object.
inline Handle new_handle() {
  // Starts high, so that a small number passed by mistake is no handle either.
  static std::atomic<Handle> next{Handle{1} << 40U};
  return next.fetch_add(1);
}

/// The caller does the locking.
template <typename Object>
class HandleTable {
 public:
  /// `bad_handle` is the message for a handle that is not in the table.
  explicit HandleTable(const char* bad_handle) : bad_handle_(bad_handle) {}

  Handle add(std::shared_ptr<Object> object) {
    return objects_.emplace(new_handle(), std::move(object)).first->first;
  }

  /// Null if there is none.
  [[nodiscard]] std::shared_ptr<Object> find(Handle handle) const {
    const auto found = objects_.find(handle);
    return found == objects_.end() ? nullptr : found->second;
  }

  [[nodiscard]] std::shared_ptr<Object> at(Handle handle) const {
    std::shared_ptr<Object> object = find(handle);
    if (!object) {
      throw BadHandle(bad_handle_);
    }
    return object;
  }

  /// Null if there is none.
  std::shared_ptr<Object> remove(Handle handle) {
    std::shared_ptr<Object> object = find(handle);
    objects_.erase(handle);
    return object;
  }

  void clear() { objects_.clear(); }
  [[nodiscard]] const std::map<Handle, std::shared_ptr<Object>>& all() const { return objects_; }

 private:
  const char* bad_handle_;
  std::map<Handle, std::shared_ptr<Object>> objects_;
};

}  // namespace tntaim::bridge
