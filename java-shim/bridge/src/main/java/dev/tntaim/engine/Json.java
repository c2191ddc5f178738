package dev.tntaim.engine;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.tntaim.cannon.Dots;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The JSON that the library speaks: snake_case keys, lower-case enums, points as arrays. */
final class Json {
  static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .disableHtmlEscaping()
          // The library refuses NaN and infinity, with a better message than Gson's.
          .serializeSpecialFloatingPointValues()
          .registerTypeAdapter(
              Vec3.class,
              tuple(3, n -> new Vec3(n[0], n[1], n[2]), v -> List.of(v.x(), v.y(), v.z())))
          .registerTypeAdapter(
              Cell.class,
              tuple(
                  3,
                  n -> new Cell((int) n[0], (int) n[1], (int) n[2]),
                  c -> List.of(c.x(), c.y(), c.z())))
          .registerTypeAdapter(
              ChunkPos.class,
              tuple(2, n -> new ChunkPos((int) n[0], (int) n[1]), c -> List.of(c.x(), c.z())))
          .registerTypeAdapter(Dots.class, new DotsAdapter())
          .registerTypeAdapterFactory(new LowerCaseEnums())
          .create();

  private Json() {}

  static byte[] bytes(Object value) {
    return GSON.toJson(value).getBytes(StandardCharsets.UTF_8);
  }

  /** An object with one key, which says what follows. Dots are ranges of a second array. */
  static final class AnswerReader extends JsonReader {
    private final double[] numbers;
    private final String key;

    AnswerReader(Object[] answer) {
      super(new StringReader(new String((byte[]) answer[0], StandardCharsets.UTF_8)));
      numbers = (double[]) answer[1];
      try {
        beginObject();
        key = nextName();
      } catch (IOException malformed) {
        throw new UncheckedIOException(malformed);
      }
    }

    String key() {
      return key;
    }

    /** What follows the key; throws it if it is a refusal or a fault. */
    Object value(Type type) {
      if (key.equals("refused") || key.equals("fault")) {
        throw new EngineException(
            key.equals("refused") ? EngineException.Kind.BAD_INPUT : EngineException.Kind.FAULT,
            GSON.<Diagnostic>fromJson(this, Diagnostic.class),
            null);
      }
      return GSON.fromJson(this, type);
    }
  }

  private static final class DotsAdapter extends TypeAdapter<Dots> {
    @Override
    public Dots read(JsonReader in) throws IOException {
      double[] range = numbers(in, 2);
      return new Dots(((AnswerReader) in).numbers, (int) range[0], (int) range[1]);
    }

    @Override
    public void write(JsonWriter out, Dots dots) {
      throw new UnsupportedOperationException("dots are never sent");
    }
  }

  private static final class LowerCaseEnums implements TypeAdapterFactory {
    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
      @SuppressWarnings("unchecked") // The raw type of an enum is the enum.
      T[] constants = (T[]) type.getRawType().getEnumConstants();
      if (constants == null) {
        return null;
      }
      Map<String, T> byWord = new HashMap<>();
      for (T constant : constants) {
        byWord.put(word(constant), constant);
      }
      return new TypeAdapter<T>() {
        @Override
        public T read(JsonReader in) throws IOException {
          String word = in.nextString();
          return Objects.requireNonNull(byWord.get(word), word);
        }

        @Override
        public void write(JsonWriter out, T value) throws IOException {
          out.value(word(value));
        }
      }.nullSafe();
    }

    private static String word(Object constant) {
      return constant.toString().toLowerCase(Locale.ROOT);
    }
  }

  private static <T> TypeAdapter<T> tuple(
      int size, Function<double[], T> make, Function<T, List<? extends Number>> parts) {
    return new TypeAdapter<T>() {
      @Override
      public T read(JsonReader in) throws IOException {
        return make.apply(numbers(in, size));
      }

      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.beginArray();
        for (Number part : parts.apply(value)) {
          out.value(part);
        }
        out.endArray();
      }
    }.nullSafe();
  }

  /** Null stands for a height that does not count. */
  private static double[] numbers(JsonReader in, int size) throws IOException {
    double[] numbers = new double[size];
    in.beginArray();
    for (int i = 0; i < size; i++) {
      if (in.peek() == JsonToken.NULL) {
        in.nextNull();
        numbers[i] = Double.NaN;
      } else {
        numbers[i] = in.nextDouble();
      }
    }
    in.endArray();
    return numbers;
  }
}
