package dev.tntaim.command;

import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Sender;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.component.TypedCommandComponent;
import org.incendo.cloud.context.CommandContext;
import org.incendo.cloud.parser.ArgumentParseResult;
import org.incendo.cloud.parser.ArgumentParser;
import org.incendo.cloud.parser.ParserDescriptor;
import org.incendo.cloud.suggestion.SuggestionProvider;

/**
 * Builds typed arguments. A reader throws a {@link Refusal} that says what is wrong with its text.
 */
public final class Arguments {
  /** What may be typed next, given the words of this argument so far. It must not block. */
  @FunctionalInterface
  public interface Offers {
    Offers NONE = (context, before) -> List.of();

    List<String> after(CommandContext<Sender> context, List<String> before);
  }

  private static final String FLAG = "--";
  private static final Pattern TICKS = Pattern.compile("(?i)([-+]?\\d{1,9})(gt|rt)?");
  private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

  private Arguments() {}

  public static <T> TypedCommandComponent<Sender, T> word(
      String name, Class<T> type, Function<String, T> reader, Offers offers) {
    ArgumentParser<Sender, T> parser =
        (context, input) -> result(() -> reader.apply(input.readString()));
    return component(name, ParserDescriptor.of(parser, type), true, offers);
  }

  public static TypedCommandComponent<Sender, Integer> wholeNumber(String name) {
    return word(name, Integer.class, Arguments::readWhole, Offers.NONE);
  }

  public static TypedCommandComponent<Sender, Integer> ticks(String name) {
    return word(name, Integer.class, Arguments::readTicks, Offers.NONE);
  }

  public static TypedCommandComponent<Sender, CannonName> cannonName(Offers offers) {
    return word("cannon", CannonName.class, CannonName::new, offers);
  }

  /** Every word up to the first flag. */
  public static <T> TypedCommandComponent<Sender, T> phrase(
      String name, Class<T> type, BiFunction<Sender, String, T> reader, Offers offers) {
    ArgumentParser<Sender, T> parser =
        phraseParser(
            (sender, text) -> {
              if (text.isEmpty()) {
                throw new IllegalArgumentException("No " + name);
              }
              return reader.apply(sender, text);
            },
            Arguments::isNoFlag);
    return component(name, ParserDescriptor.of(parser, type), true, offers);
  }

  /** Likewise, but there may be none. Take its value with {@link #given}. */
  public static <T> TypedCommandComponent<Sender, Optional<T>> optionalPhrase(
      String name, BiFunction<Sender, String, T> reader, Offers offers) {
    return optional(name, reader, offers, Arguments::isNoFlag);
  }

  /** All that is left of the line, flags included; there may be nothing. */
  public static <T> TypedCommandComponent<Sender, Optional<T>> optionalRest(
      String name, BiFunction<Sender, String, T> reader, Offers offers) {
    return optional(name, reader, offers, word -> true);
  }

  private static <T> TypedCommandComponent<Sender, Optional<T>> optional(
      String name, BiFunction<Sender, String, T> reader, Offers offers, Predicate<String> takes) {
    ArgumentParser<Sender, Optional<T>> parser =
        phraseParser(
            (sender, text) ->
                text.isEmpty() ? Optional.empty() : Optional.of(reader.apply(sender, text)),
            takes);
    @SuppressWarnings("unchecked") // cloud only compares it with the types of other arguments.
    Class<Optional<T>> type = (Class<Optional<T>>) (Class<?>) Optional.class;
    return component(name, ParserDescriptor.of(parser, type), false, offers);
  }

  public static <T> Optional<T> given(
      CommandContext<Sender> context, TypedCommandComponent<Sender, Optional<T>> argument) {
    return context.optional(argument).flatMap(value -> value);
  }

  /** Offers {@link Commands#INTACT} too, once its dashes have been typed. */
  public static Offers orIntact(Offers offers) {
    return (context, before) ->
        context.rawInput().lastRemainingToken().startsWith(FLAG)
            ? List.of(FLAG + Commands.INTACT.name())
            : offers.after(context, before);
  }

  public static SuggestionProvider<Sender> provider(Offers offers) {
    return SuggestionProvider.blockingStrings(
        (context, input) -> {
          String typed = input.remainingInput();
          return offers.after(context, words(typed.substring(0, typed.lastIndexOf(' ') + 1)));
        });
  }

  public static List<String> words(String text) {
    return Stream.of(text.split(" ", -1)).filter(word -> !word.isEmpty()).toList();
  }

  /** Apart by spaces or commas. */
  public static List<Integer> readEach(String text, Function<String, Integer> reader) {
    return words(narrow(text).replace(',', ' ')).stream().map(reader).toList();
  }

  /** In game ticks: "40", "40gt" and "20rt" are the same. */
  public static int readTicks(String word) {
    Matcher ticks = TICKS.matcher(narrow(word));
    if (!ticks.matches()) {
      throw new Refusal(Message.of("not_ticks").with("typed", word));
    }
    return Integer.parseInt(ticks.group(1)) * ("rt".equalsIgnoreCase(ticks.group(2)) ? 2 : 1);
  }

  public static double readNumber(String word, double min, double max) {
    String digits = narrow(word).replace('−', '-');
    double number = DECIMAL.matcher(digits).matches() ? Double.parseDouble(digits) : Double.NaN;
    if (!(number >= min && number <= max)) {
      throw new Refusal(
          Message.of("not_a_number")
              .with("typed", word)
              .with("min", Phrases.number(min))
              .with("max", Phrases.number(max)));
    }
    return number;
  }

  public static int readWhole(String word) {
    try {
      return Integer.parseInt(narrow(word));
    } catch (NumberFormatException notOne) {
      throw new Refusal(Message.of("not_a_whole_number").with("typed", word));
    }
  }

  private static boolean isNoFlag(String word) {
    return !word.startsWith(FLAG);
  }

  private static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  private static <T> ArgumentParser<Sender, T> phraseParser(
      BiFunction<Sender, String, T> reader, Predicate<String> takes) {
    return (context, input) -> {
      if (context.isSuggestions()) {
        // A failure keeps cloud at this argument, whose offers are for its last word.
        return ArgumentParseResult.failure(new IllegalArgumentException("Not finished"));
      }
      List<String> words = new ArrayList<>();
      while (!input.isEmpty(true) && takes.test(input.peekString())) {
        words.add(input.readString());
      }
      return result(() -> reader.apply(context.sender(), String.join(" ", words)));
    };
  }

  private static <T> ArgumentParseResult<T> result(Supplier<T> reader) {
    try {
      return ArgumentParseResult.success(reader.get());
    } catch (Refusal | EngineException | IllegalArgumentException refused) {
      return ArgumentParseResult.failure(refused);
    }
  }

  private static <T> TypedCommandComponent<Sender, T> component(
      String name, ParserDescriptor<Sender, T> parser, boolean required, Offers offers) {
    return CommandComponent.<Sender, T>builder(name, parser)
        .required(required)
        .suggestionProvider(provider(offers))
        .build();
  }
}
