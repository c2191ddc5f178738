package dev.tntaim.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.engine.Diagnostic;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.event.HoverEvent;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextColor;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.resolver.Placeholder;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/**
 * Puts messages into one language. Only our own templates are read as markup: every argument is
 * inserted as plain text, so nothing that a player types or a file holds can add a link or a
 * colour.
 *
 * <p>In a template, {block|blocks} follows the number before it, and any other part in braces is
 * left out if an argument in it is empty.
 */
public final class Wording {
  private static final Pattern PLACEHOLDER = Pattern.compile("<([a-z0-9_]+)>");

  /** An argument, or a part in braces. */
  private static final Pattern PART = Pattern.compile("<([a-z0-9_]+)>|\\{([^}]*)}");

  /** Control and direction characters, and the game's own formatting sign. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}§]");

  private static final int LONGEST_TEXT = 600;
  private static final int LONGEST_SERIES = 60;
  private static final TextColor LINK = TextColor.color(0x56B4E9);

  private static final TagResolver STYLES =
      TagResolver.resolver(
          Placeholder.styling("good", LINK),
          Placeholder.styling("bad", TextColor.color(0xFF7A33)),
          Placeholder.styling("warn", TextColor.color(0xF0E442)),
          Placeholder.styling("dim", NamedTextColor.GRAY));
  private static final MiniMessage MARKUP = MiniMessage.builder().tags(STYLES).build();

  private static final Wording ENGLISH = new Wording("en");
  private static final Wording JAPANESE = new Wording("ja");

  private final Properties templates = new Properties();

  private Wording(String language) {
    load("messages_" + language + ".properties");
    load("server_" + language + ".properties");
    load("building_" + language + ".properties");
    load("diagnostics_" + language + ".properties");
  }

  /** In the wanted language if we have it, or else in the fallback. */
  public static Wording of(Locale wanted, Locale fallback) {
    return switch (wanted.getLanguage()) {
      case "ja" -> JAPANESE;
      case "en" -> ENGLISH;
      default -> fallback.getLanguage().equals("ja") ? JAPANESE : ENGLISH;
    };
  }

  /** In English, if we lack that language. */
  public static Wording of(Locale wanted) {
    return of(wanted, Locale.ENGLISH);
  }

  /** For chat. */
  public Component clickable(Message message) {
    return render(message, true);
  }

  /** For a console, where a link has to show its command. */
  public Component printed(Message message) {
    return render(message, false);
  }

  public String text(Message message) {
    return PlainTextComponentSerializer.plainText().serialize(printed(message));
  }

  private Component render(Object value, boolean clicks) {
    return switch (value) {
      case Message message -> fill(template(message.key()), message.args(), clicks);
      case Message.Series series ->
          Component.join(
              JoinConfiguration.separator(Component.text(template(series.separator()))),
              firstItems(series).map(item -> render(item, clicks)).toList());
      case Term term ->
          Component.text(
              templates.getProperty("term." + term.id(), plain(term.id().replace('_', ' '))));
      case Link link -> link(link, clicks);
      case Diagnostic diagnostic -> diagnostic(diagnostic);
      default -> Component.text(plain(value.toString()));
    };
  }

  /** A client is disconnected by a message that is too large. */
  private static Stream<?> firstItems(Message.Series series) {
    int over = series.items().size() - LONGEST_SERIES;
    Stream<?> rest = over > 0 ? Stream.of(Message.of("and_more").with("count", over)) : Stream.of();
    return Stream.concat(series.items().stream().limit(LONGEST_SERIES), rest);
  }

  private String template(String key) {
    return Objects.requireNonNull(templates.getProperty(key), key);
  }

  private Component fill(String template, Map<String, ?> args, boolean clicks) {
    TagResolver.Builder values = TagResolver.builder();
    for (String name : placeholders(template)) {
      Object value = args.get(name);
      if (value != null) {
        values.resolver(Placeholder.component(name, render(value, clicks)));
      }
    }
    return MARKUP.deserialize(withoutBraces(template, args), values.build());
  }

  private static String withoutBraces(String template, Map<String, ?> args) {
    StringBuilder text = new StringBuilder();
    Matcher part = PART.matcher(template);
    boolean one = false;
    while (part.find()) {
      String braced = part.group(2);
      if (braced != null) {
        part.appendReplacement(text, Matcher.quoteReplacement(chosen(braced, one, args)));
      } else if (!STYLES.has(part.group(1))) {
        one = String.valueOf(args.get(part.group(1))).equals("1");
      }
    }
    return part.appendTail(text).toString();
  }

  private static String chosen(String braced, boolean one, Map<String, ?> args) {
    int bar = braced.indexOf('|');
    if (bar >= 0) {
      return one ? braced.substring(0, bar) : braced.substring(bar + 1);
    }
    return placeholders(braced).stream().map(args::get).anyMatch(""::equals) ? "" : braced;
  }

  private Component link(Link link, boolean clicks) {
    String command = "/tntaim " + plain(link.arguments());
    if (!clicks) {
      Message printed = Message.of("link.printed").with("label", link.label());
      return link.unfinished()
          ? printed(link.label())
          : printed(printed.with("command", command.substring(1)));
    }
    return clickable(Message.of("link").with("label", link.label()))
        .colorIfAbsent(LINK)
        .hoverEvent(HoverEvent.showText(Component.text(command)))
        .clickEvent(
            link.unfinished()
                ? ClickEvent.suggestCommand(command)
                : ClickEvent.runCommand(command));
  }

  /** Translated by its code, if it has every value that the translation names. */
  private Component diagnostic(Diagnostic diagnostic) {
    String template = templates.getProperty("diagnostic." + diagnostic.code());
    if (template == null || !diagnostic.args().keySet().containsAll(placeholders(template))) {
      return Component.text(plain(diagnostic.message()));
    }
    Component cause = fill(template, diagnostic.args(), false);
    return Remedy.of(diagnostic)
        .map(remedy -> cause.append(printed(Message.of("remedy").with("text", remedy))))
        .orElse(cause);
  }

  private static List<String> placeholders(String template) {
    return PLACEHOLDER
        .matcher(template)
        .results()
        .map(match -> match.group(1))
        .filter(name -> !STYLES.has(name))
        .toList();
  }

  private static String plain(String text) {
    String shown = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    return UNPRINTABLE.matcher(shown).replaceAll("?");
  }

  private void load(String file) {
    InputStream in = Objects.requireNonNull(Wording.class.getResourceAsStream(file), file);
    try (Reader reader = new InputStreamReader(in, UTF_8)) {
      templates.load(reader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
