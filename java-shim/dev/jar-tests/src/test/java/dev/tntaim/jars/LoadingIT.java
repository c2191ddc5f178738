package dev.tntaim.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each jar in a class loader that has nothing but the JDK and what its server would give. */
@Timeout(300)
class LoadingIT {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void libraryLoadsAndAnswers(Shipped jar) throws Exception {
    try (URLClassLoader loader = bareLoader(jar);
        AutoCloseable engine =
            (AutoCloseable)
                loader
                    .loadClass("dev.tntaim.engine.Engine")
                    .getMethod("open", Path.class, int.class)
                    .invoke(null, folder, 1)) {
      assertSame(loader, engine.getClass().getClassLoader());
      String scene =
          Files.readString(Path.of(System.getProperty("tntaim.root"), "examples", "shaft.json"));
      Object job = engine.getClass().getMethod("read", String.class).invoke(engine, scene);
      assertTrue(((CompletableFuture<?>) job).join().toString().contains("name=charge.count"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void pluginStartsWritesItsConfigAndHelps(Shipped jar) throws Exception {
    List<String> complaints = new CopyOnWriteArrayList<>();
    CompletableFuture<String> chat = new CompletableFuture<>();
    try (URLClassLoader loader = bareLoader(jar)) {
      Object log =
          fake(
              loader,
              "Log",
              (name, arguments) ->
                  name.equals("info") || complaints.add(Arrays.toString(arguments)));
      Object subscription = fake(loader, "Subscription", (name, arguments) -> null);
      Object scheduler =
          fake(
              loader,
              "Scheduler",
              (name, arguments) -> {
                if (name.equals("global")) {
                  CompletableFuture.runAsync((Runnable) arguments[1]);
                }
                return subscription;
              });
      Map<String, Object> facts =
          Map.of(
              "brand",
              "test",
              "dataFolder",
              folder,
              "log",
              log,
              "scheduler",
              scheduler,
              "publish",
              subscription,
              "worlds",
              List.of());
      Object host = fake(loader, "Host", (name, arguments) -> facts.get(name));
      Map<String, Object> traits =
          Map.of("name", "console", "locale", Locale.ENGLISH, "hasPermission", true);
      Object console =
          fake(
              loader,
              "Sender",
              (name, arguments) ->
                  name.equals("send") ? chat.complete(arguments[0].toString()) : traits.get(name));
      Class<?> entry = loader.loadClass("dev.tntaim.TntAim");
      try (AutoCloseable plugin =
          (AutoCloseable) entry.getMethod("start", hostType(loader, "Host")).invoke(null, host)) {
        entry
            .getMethod("execute", hostType(loader, "Sender"), String.class)
            .invoke(plugin, console, "help");
        assertTrue(chat.join().contains("tntaim"), chat.join());
      }
    }
    assertEquals(List.of(), complaints);
    assertTrue(Files.size(folder.resolve("config.yml")) > 0);
  }

  private static URLClassLoader bareLoader(Shipped jar) throws IOException {
    ClassLoader server =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (jar.provided.stream().noneMatch(name.replace('.', '/')::startsWith)) {
              throw new ClassNotFoundException(name);
            }
            return Class.forName(name);
          }
        };
    return new URLClassLoader(new URL[] {jar.path().toUri().toURL()}, server);
  }

  private static Class<?> hostType(ClassLoader loader, String name) throws ClassNotFoundException {
    return loader.loadClass("dev.tntaim.host." + name);
  }

  private static Object fake(
      ClassLoader loader, String type, BiFunction<String, Object[], Object> answer)
      throws ClassNotFoundException {
    return Proxy.newProxyInstance(
        loader,
        new Class<?>[] {hostType(loader, type)},
        (self, method, arguments) -> answer.apply(method.getName(), arguments));
  }
}
