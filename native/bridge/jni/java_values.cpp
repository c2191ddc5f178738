#include "bridge/jni/java_values.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <new>

#include "base/text.hpp"
#include "bridge/handles.hpp"
#include "bridge/service.hpp"

namespace tntaim::jni {
namespace {

constexpr std::size_t most_array_bytes = bridge::Service::most_request_bytes / 2;

template <typename Copy, typename Array, typename Element>
Copy copied(JNIEnv* env, Array array, void (JNIEnv::*get_region)(Array, jsize, jsize, Element*)) {
  static_assert(sizeof(Element) == sizeof(typename Copy::value_type));
  if (array == nullptr) {
    refuse("null_array", "An array is null. Pass an empty one.");
  }
  const jsize length = env->GetArrayLength(array);
  if (static_cast<std::size_t>(length) > most_array_bytes / sizeof(Element)) {
    refuse("request_too_large", "That is more than {limit} MB of data. Use a smaller file.",
           {{"limit", std::to_string(most_array_bytes >> 20U)}});
  }
  Copy copy(static_cast<std::size_t>(length), 0);
  if (length > 0) {
    (env->*get_region)(array, 0, length, reinterpret_cast<Element*>(copy.data()));
  }
  if (env->ExceptionCheck() == JNI_TRUE) {
    throw std::bad_alloc();
  }
  return copy;
}

/// The JVM returns null, with an exception of its own pending, when it has no memory.
template <typename Reference>
Reference made(Reference reference) {
  if (reference == nullptr) {
    throw std::bad_alloc();
  }
  return reference;
}

template <typename Array, typename Element, typename Value>
Array filled(JNIEnv* env, std::span<const Value> values, Array (JNIEnv::*create)(jsize),
             void (JNIEnv::*set_region)(Array, jsize, jsize, const Element*)) {
  static_assert(sizeof(Element) == sizeof(Value));
  if (values.size() > std::numeric_limits<jsize>::max()) {
    throw std::bad_alloc();
  }
  const auto length = static_cast<jsize>(values.size());
  const Array array = made((env->*create)(length));
  if (length > 0) {
    (env->*set_region)(array, 0, length, reinterpret_cast<const Element*>(values.data()));
  }
  return made(env->ExceptionCheck() == JNI_TRUE ? nullptr : array);
}

/// JNI takes only its own variant of UTF-8, and a message may quote any bytes; so it gets ASCII.
void throw_new(JNIEnv* env, const char* type, std::string_view message) noexcept {
  if (env->ExceptionCheck() == JNI_TRUE) {
    return;
  }
  std::array<char, 512> text{};
  std::ranges::transform(message.substr(0, text.size() - 1), text.begin(),
                         [](char letter) { return letter >= ' ' && letter <= '~' ? letter : '?'; });
  if (jclass found = env->FindClass(type)) {
    env->ThrowNew(found, text.data());
  }
}

}  // namespace

std::string from_java(JNIEnv* env, jbyteArray array) {
  return copied<std::string>(env, array, &JNIEnv::GetByteArrayRegion);
}

std::vector<std::uint16_t> from_java(JNIEnv* env, jshortArray array) {
  return copied<std::vector<std::uint16_t>>(env, array, &JNIEnv::GetShortArrayRegion);
}

std::vector<std::int32_t> from_java(JNIEnv* env, jintArray array) {
  return copied<std::vector<std::int32_t>>(env, array, &JNIEnv::GetIntArrayRegion);
}

std::vector<std::int64_t> from_java(JNIEnv* env, jlongArray array) {
  return copied<std::vector<std::int64_t>>(env, array, &JNIEnv::GetLongArrayRegion);
}

jlongArray to_java(JNIEnv* env, std::span<const std::int64_t> numbers) {
  return filled(env, numbers, &JNIEnv::NewLongArray, &JNIEnv::SetLongArrayRegion);
}

jobjectArray to_java(JNIEnv* env, std::string_view bytes, std::span<const double> numbers) {
  const std::array<jobject, 2> parts{
      filled(env, std::span(bytes), &JNIEnv::NewByteArray, &JNIEnv::SetByteArrayRegion),
      filled(env, numbers, &JNIEnv::NewDoubleArray, &JNIEnv::SetDoubleArrayRegion)};
  jobjectArray pair =
      made(env->NewObjectArray(2, made(env->FindClass("java/lang/Object")), parts[0]));
  env->SetObjectArrayElement(pair, 1, parts[1]);
  return pair;
}

void raise_in_java(JNIEnv* env) noexcept {
  try {
    throw;
  } catch (const InputError& error) {
    throw_new(env, "java/lang/IllegalArgumentException", error.what());
  } catch (const bridge::BadHandle& error) {
    throw_new(env, "java/lang/IllegalStateException", error.what());
  } catch (const std::bad_alloc&) {
    throw_new(env, "java/lang/RuntimeException", "no native memory is left");
  } catch (const std::exception& error) {
    throw_new(env, "java/lang/RuntimeException", error.what());
  } catch (...) {
    throw_new(env, "java/lang/RuntimeException", "an unknown native failure");
  }
}

}  // namespace tntaim::jni
