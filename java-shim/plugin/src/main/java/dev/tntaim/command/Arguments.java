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
import java.util.function.Supplier;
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
            });
    return component(name, ParserDescriptor.of(parser, type), true, offers);
  }

  /** Likewise, but there may be none. Take its value with {@link #given}. */
  public static <T> TypedCommandComponent<Sender, Optional<T>> optionalPhrase(
      String name, BiFunction<Sender, String, T> reader, Offers offers) {
    ArgumentParser<Sender, Optional<T>> parser =
        phraseParser(
            (sender, text) ->
                text.isEmpty() ? Optional.empty() : Optional.of(reader.apply(sender, text)));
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
  public static List<Integer> readWholes(String text) {
    return words(narrow(text).replace(',', ' ')).stream().map(Arguments::readWhole).toList();
  }

  private static int readWhole(String word) {
    try {
      return Integer.parseInt(narrow(word));
    } catch (NumberFormatException notOne) {
      throw new Refusal(Message.of("not_a_whole_number").with("typed", word));
    }
  }

  private static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  private static <T> ArgumentParser<Sender, T> phraseParser(BiFunction<Sender, String, T> reader) {
    return (context, input) -> {
      if (context.isSuggestions()) {
        // A failure keeps cloud at this argument, whose offers are for its last word.
        return ArgumentParseResult.failure(new IllegalArgumentException("Not finished"));
      }
      List<String> words = new ArrayList<>();
      while (!input.isEmpty(true) && !input.peekString().startsWith(FLAG)) {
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
