/// Arrays and exceptions, between Java and C++.
#pragma once

#include <jni.h>

#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tntaim::jni {

/// Copies. Each throws `InputError` for a null or oversized array.
std::string from_java(JNIEnv* env, jbyteArray array);
std::vector<std::uint16_t> from_java(JNIEnv* env, jshortArray array);
std::vector<std::int32_t> from_java(JNIEnv* env, jintArray array);
std::vector<std::int64_t> from_java(JNIEnv* env, jlongArray array);

jlongArray to_java(JNIEnv* env, std::span<const std::int64_t> numbers);
/// An Object[] of a byte[] and a double[].
jobjectArray to_java(JNIEnv* env, std::string_view bytes, std::span<const double> numbers);

/// Call it in a catch block: raises the Java exception that stands for the one caught.
void raise_in_java(JNIEnv* env) noexcept;

/// Runs `call`, and lets no C++ exception reach the JVM.
template <typename Call>
auto guarded(JNIEnv* env, const Call& call) noexcept {
  try {
    return call();
  } catch (...) {
    raise_in_java(env);
    return std::invoke_result_t<Call>();
  }
}

}  // namespace tntaim::jni
