/// What jni.h needs to know about a system, for every 64-bit one that we build for. A JDK has only
/// its own system's version of this file.
#pragma once

#include <cstdint>

#ifdef _WIN32
#define JNIEXPORT __declspec(dllexport)
#else
#define JNIEXPORT __attribute__((visibility("default")))
#endif
#define JNIIMPORT
#define JNICALL

using jbyte = std::int8_t;
using jint = std::int32_t;
using jlong = std::int64_t;
