/// The methods of dev.tntaim.engine.NativeCalls, which documents them.
#include <jni.h>

#include <array>
#include <memory>
#include <mutex>

#include "bridge/jni/java_values.hpp"
#include "bridge/service.hpp"

namespace {

using tntaim::bridge::Service;
using tntaim::jni::from_java;
using tntaim::jni::guarded;
using tntaim::jni::to_java;

constexpr jint protocol = 4;

struct Engines {
  std::mutex mutex;
  tntaim::bridge::HandleTable<Service> table{"no such engine: it has been closed"};
};

/// Never destroyed, since Java's daemon threads may still call in while the process exits.
Engines& engines() {
  static auto* const all = new Engines;
  return *all;
}

/// A call holds on to its engine, so another thread may close it meanwhile.
std::shared_ptr<Service> engine_at(jlong handle) {
  const std::scoped_lock lock(engines().mutex);
  return engines().table.at(handle);
}

std::shared_ptr<Service> engine_if_open(jlong handle) {
  const std::scoped_lock lock(engines().mutex);
  return engines().table.find(handle);
}

}  // namespace

#define TNTAIM_CALL(type, name) \
  extern "C" JNIEXPORT type JNICALL Java_dev_tntaim_engine_NativeCalls_##name

TNTAIM_CALL(jint, protocol)(JNIEnv* /*env*/, jclass /*type*/) { return protocol; }

TNTAIM_CALL(jlong, openEngine)(JNIEnv* env, jclass /*type*/, jint threads) {
  return guarded(env, [&] {
    const auto service = std::make_shared<Service>(threads);
    const std::scoped_lock lock(engines().mutex);
    return engines().table.add(service);
  });
}

TNTAIM_CALL(void, closeEngine)(JNIEnv* env, jclass /*type*/, jlong engine) {
  guarded(env, [&] {
    if (const std::shared_ptr<Service> service = engine_if_open(engine)) {
      service->close();
      const std::scoped_lock lock(engines().mutex);
      engines().table.remove(engine);
    }
  });
}

TNTAIM_CALL(jlong, openTerrain)(JNIEnv* env, jclass /*type*/, jlong engine, jbyteArray world) {
  return guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_at(engine);
    return service->open_terrain(tntaim::bridge::decode_world(from_java(env, world)));
  });
}

TNTAIM_CALL(void, closeTerrain)(JNIEnv* env, jclass /*type*/, jlong engine, jlong terrain) {
  guarded(env, [&] {
    if (const std::shared_ptr<Service> service = engine_if_open(engine)) {
      service->close_terrain(terrain);
    }
  });
}

TNTAIM_CALL(void, putColumns)
(JNIEnv* env, jclass /*type*/, jlong engine, jlong terrain, jbyteArray blocks, jintArray layout,
 jshortArray cells) {
  guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_at(engine);
    tntaim::bridge::check_floating_point();
    auto columns = tntaim::bridge::decode_columns(from_java(env, blocks), from_java(env, layout),
                                                  from_java(env, cells));
    service->put_columns(terrain, std::move(columns));
  });
}

TNTAIM_CALL(jlong, submit)
(JNIEnv* env, jclass /*type*/, jlong engine, jlong terrain, jlong cannon, jbyteArray json,
 jbyteArray payload, jlongArray samples, jlong millis) {
  return guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_at(engine);
    return service->submit(
        {from_java(env, json), from_java(env, payload), from_java(env, samples), cannon}, terrain,
        std::chrono::milliseconds(millis));
  });
}

TNTAIM_CALL(jobjectArray, answerNow)
(JNIEnv* env, jclass /*type*/, jlong engine, jlong terrain, jbyteArray json, jbyteArray payload) {
  return guarded(env, [&] {
    const tntaim::bridge::Answer answer =
        engine_at(engine)->answer_now({from_java(env, json), from_java(env, payload)}, terrain);
    return to_java(env, answer.json, answer.dots);
  });
}

TNTAIM_CALL(void, resume)(JNIEnv* env, jclass /*type*/, jlong engine, jlong job) {
  guarded(env, [&] { engine_at(engine)->resume(job); });
}

TNTAIM_CALL(jlong, awaitJob)(JNIEnv* env, jclass /*type*/, jlong engine) {
  return guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_if_open(engine);
    return service ? service->await_job().value_or(0) : 0;
  });
}

TNTAIM_CALL(jobjectArray, takeAnswer)(JNIEnv* env, jclass /*type*/, jlong engine, jlong job) {
  return guarded(env, [&] {
    const tntaim::bridge::Answer answer = engine_at(engine)->take_answer(job);
    return to_java(env, answer.json, answer.dots);
  });
}

TNTAIM_CALL(void, cancel)(JNIEnv* env, jclass /*type*/, jlong engine, jlong job) {
  guarded(env, [&] {
    if (const std::shared_ptr<Service> service = engine_if_open(engine)) {
      service->cancel(job);
    }
  });
}

TNTAIM_CALL(jfloat, progress)(JNIEnv* env, jclass /*type*/, jlong engine, jlong job) {
  return guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_if_open(engine);
    return service ? service->progress(job) : 0.0F;
  });
}

TNTAIM_CALL(jobjectArray, answerSoFar)(JNIEnv* env, jclass /*type*/, jlong engine, jlong job) {
  return guarded(env, [&] {
    const std::shared_ptr<Service> service = engine_if_open(engine);
    const auto answer = service ? service->so_far(job) : std::nullopt;
    return answer ? to_java(env, answer->json, answer->dots) : nullptr;
  });
}

TNTAIM_CALL(jlongArray, usage)(JNIEnv* env, jclass /*type*/, jlong engine) {
  return guarded(env, [&] {
    std::array<std::int64_t, 9> figures{};
    const std::scoped_lock lock(engines().mutex);
    for (const auto& [handle, service] : engines().table.all()) {
      const tntaim::bridge::Usage usage = service->usage();
      figures[0] += 1;
      figures[1] += usage.threads;
      if (handle == engine) {
        figures[2] = static_cast<std::int64_t>(usage.jobs);
        figures[3] = static_cast<std::int64_t>(usage.terrains);
        figures[4] = static_cast<std::int64_t>(usage.terrain_bytes);
        figures[5] = static_cast<std::int64_t>(usage.cache_bytes);
        figures[6] = usage.submitted;
        figures[7] = usage.parsed;
        figures[8] = usage.solved;
      }
    }
    return to_java(env, figures);
  });
}
