package dev.tntaim.config;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import io.leangen.geantyref.TypeToken;
import java.lang.reflect.AnnotatedType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.spongepowered.configurate.ConfigurationNode;
import org.spongepowered.configurate.serialize.TypeSerializer;
import org.spongepowered.configurate.serialize.TypeSerializerCollection;

/** What each kind of value in config.yml may be. A bad one is refused with its key and remedy. */
final class ConfigValues {
  static final TypeSerializerCollection READERS =
      TypeSerializerCollection.defaults()
          .childBuilder()
          .registerAnnotated(
              type -> type.isAnnotationPresent(Range.class), new Reader<>(ConfigValues::number))
          .register(
              type -> type == boolean.class || type == Boolean.class,
              new Reader<>((type, node) -> flag(node)))
          .register(Locale.class, new Reader<>((type, node) -> language(node)))
          .register(new TypeToken<List<String>>() {}, new Reader<>((type, node) -> names(node)))
          .build();

  private record Reader<T>(BiFunction<AnnotatedType, ConfigurationNode, T> read)
      implements TypeSerializer.Annotated<T> {
    @Override
    public T deserialize(AnnotatedType type, ConfigurationNode node) {
      return read.apply(type, node);
    }

    @Override
    public void serialize(AnnotatedType type, @Nullable T value, ConfigurationNode node) {
      throw new UnsupportedOperationException("config.yml is never rewritten");
    }
  }

  private ConfigValues() {}

  private static Number number(AnnotatedType type, ConfigurationNode node) {
    Range range = type.getAnnotation(Range.class);
    double value = node.getDouble(Double.NaN);
    boolean within = value >= range.min() && value <= range.max();
    if (type.getType() == double.class) {
      if (within) {
        return value;
      }
      throw bad(
          node, Message.of("config.a_number").with("min", range.min()).with("max", range.max()));
    }
    if (within && value == Math.rint(value)) {
      return (int) value;
    }
    throw bad(
        node,
        Message.of("config.a_whole_number")
            .with("min", (int) range.min())
            .with("max", range.max()));
  }

  private static boolean flag(ConfigurationNode node) {
    return switch (word(node)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw bad(node, Message.of("config.a_flag"));
    };
  }

  private static Locale language(ConfigurationNode node) {
    return switch (word(node)) {
      case "en" -> Locale.ENGLISH;
      case "ja" -> Locale.JAPANESE;
      default -> throw bad(node, Message.of("config.a_language"));
    };
  }

  private static List<String> names(ConfigurationNode node) {
    if (!node.isList()
        || !node.childrenList().stream().allMatch(name -> name.raw() instanceof String)) {
      throw bad(node, Message.of("config.a_list"));
    }
    List<String> names = node.childrenList().stream().map(name -> name.getString("")).toList();
    // A name that was saved in another encoding would match no world, and leave prediction on.
    if (names.stream().anyMatch(name -> name.contains("\uFFFD"))) {
      throw bad(node, Message.of("config.utf8"));
    }
    return names;
  }

  private static String word(ConfigurationNode node) {
    return String.valueOf(node.raw()).strip().toLowerCase(Locale.ROOT);
  }

  private static Refusal bad(ConfigurationNode node, Message expected) {
    String key =
        Arrays.stream(node.path().array()).map(String::valueOf).collect(Collectors.joining("."));
    return new Refusal(
        Message.of("config.bad_value")
            .with("key", key)
            .with("value", String.valueOf(node.raw()))
            .with("expected", expected));
  }
}
