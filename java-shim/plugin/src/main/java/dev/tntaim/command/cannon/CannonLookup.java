package dev.tntaim.command.cannon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Host;
import dev.tntaim.host.Viewer;
import dev.tntaim.session.Call;
import dev.tntaim.store.CannonFolder;
import dev.tntaim.store.CannonName;
import dev.tntaim.store.CannonStore;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Spelling;
import dev.tntaim.text.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/** The cannons that one sender can reach: their own, then the shared ones, then the bundled. */
public final class CannonLookup {
  /** Where a cannon is kept. */
  public enum Source {
    OWN,
    SHARED,
    BUNDLED
  }

  /** A cannon as it is kept, before it is placed. */
  public record Kept(CannonName name, Source source, Cannon cannon) {}

  /** The names that were there when last listed, for completion. */
  record Names(Map<Source, List<String>> bySource) {
    List<String> in(Source... sources) {
      return Stream.of(sources)
          .flatMap(source -> bySource.getOrDefault(source, List.of()).stream())
          .distinct()
          .toList();
    }
  }

  /** The latest design. It goes by a name, but gets a file only once it is built. */
  private record Draft(CannonName name, Cannon cannon) {}

  /** Refusals that are no fault of the file's. */
  private static final Set<String> NOT_DAMAGE =
      Set.of("newer_format", "out_of_memory", "floating_point_mode");

  /** Two requests may reach for one file, and a count must still hold when it is acted on. */
  private static final Lock FILES = new ReentrantLock();

  private final Call call;
  private final CannonStore store;

  public CannonLookup(Call call) {
    this.call = call;
    store = new CannonStore(call.services().host().dataFolder());
  }

  Names names() throws IOException {
    Names names =
        new Names(
            Map.of(
                Source.OWN, isPlayer() ? texts(folderOf(Source.OWN)) : List.of(),
                Source.SHARED, texts(folderOf(Source.SHARED)),
                Source.BUNDLED, call.engine().bundledNames()));
    call.session().note(names);
    return names;
  }

  /** Refuses a name that is nowhere, and offers the nearest. */
  Kept find(CannonName name) throws IOException {
    for (Source source : List.of(home(), Source.SHARED)) {
      Optional<Kept> saved = read(name, source);
      if (saved.isPresent()) {
        return saved.get();
      }
    }
    Optional<Draft> draft = draftNamed(name);
    return draft.isPresent() ? new Kept(name, home(), draft.get().cannon()) : bundled(name);
  }

  /** Replaces the last draft, and returns its name. */
  public CannonName draft(Cannon cannon) throws IOException {
    CannonName name = freeName("design");
    call.session().note(new Draft(name, cannon));
    return name;
  }

  public boolean isDraft(CannonName name) throws IOException {
    return draftNamed(name).isPresent() && !has(name, home());
  }

  private Optional<Draft> draftNamed(CannonName name) {
    return call.session().noted(Draft.class).filter(draft -> draft.name().equals(name));
  }

  Kept bundled(CannonName name) throws IOException {
    Optional<Cannon> cannon = call.engine().bundled(name.text());
    if (cannon.isEmpty()) {
      throw unknown(name);
    }
    return new Kept(name, Source.BUNDLED, cannon.get());
  }

  Refusal unknown(CannonName name) throws IOException {
    String nearest = Spelling.nearest(name.text(), names().in(Source.values())).orElse("");
    return new Refusal(Message.of("cannon.unknown").with("name", name).with("nearest", nearest));
  }

  /** A player's own file, if damaged, is set aside. A shared one is the owner's, and stays. */
  public Optional<Kept> read(CannonName name, Source source) throws IOException {
    Optional<byte[]> file = folderOf(source).read(name);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Kept(name, source, call.finish(call.engine().read(file.get()))));
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof EngineException refused
          && refused.kind() == EngineException.Kind.BAD_INPUT
          && !NOT_DAMAGE.contains(refused.diagnostic().code())) {
        throw damaged(name, source, refused.diagnostic());
      }
      throw failure;
    }
  }

  private Refusal damaged(CannonName name, Source source, Diagnostic why) throws IOException {
    Host host = call.services().host();
    boolean own = source == Source.OWN;
    CannonFolder cannons = folderOf(source);
    Path file = host.dataFolder().relativize(own ? cannons.setAside(name) : cannons.fileOf(name));
    Message fault =
        Message.of(own ? "cannon.damaged" : "cannon.faulty")
            .with("name", name)
            .with("file", file)
            .with("why", why);
    host.log().warn(Wording.of(call.config().language()).text(fault));
    return new Refusal(fault);
  }

  /** Where this sender's new cannons go. The console has only the shared folder. */
  public Source home() {
    return isPlayer() ? Source.OWN : Source.SHARED;
  }

  /** A name like this one that hides no other cannon. */
  CannonName freeName(String like) throws IOException {
    Set<CannonName> taken = new HashSet<>(folderOf(home()).names());
    taken.addAll(folderOf(Source.SHARED).names());
    return CannonName.after(like, taken);
  }

  boolean has(CannonName name, Source source) throws IOException {
    return folderOf(source).names().contains(name);
  }

  public void checkRoom(CannonName name, Source source) throws IOException {
    int most = call.config().limits().cannonsPerPlayer();
    if (source == Source.OWN && !has(name, source) && folderOf(source).names().size() >= most) {
      throw new Refusal(Message.of("limit.cannons").with("max", most));
    }
  }

  /** Replaces a cannon of that name. */
  public void save(CannonName name, Source source, Cannon cannon) throws IOException {
    FILES.lock();
    try {
      checkRoom(name, source);
      folderOf(source).save(name, cannon.scene().getBytes(UTF_8));
    } finally {
      FILES.unlock();
    }
    names();
  }

  /** Refuses to replace a cannon of that name. */
  void add(CannonName name, Source source, Cannon cannon) throws IOException {
    FILES.lock();
    try {
      if (has(name, source)) {
        throw new Refusal(Message.of("cannon.exists").with("name", name));
      }
      save(name, source, cannon);
    } finally {
      FILES.unlock();
    }
  }

  void forget(CannonName name, Source source) throws IOException {
    folderOf(source).forget(name);
    names();
  }

  private CannonFolder folderOf(Source source) {
    return source == Source.OWN ? store.of(call.session().id()) : store.shared();
  }

  private boolean isPlayer() {
    return call.sender() instanceof Viewer;
  }

  private static List<String> texts(CannonFolder cannons) throws IOException {
    return cannons.names().stream().map(CannonName::text).toList();
  }
}
