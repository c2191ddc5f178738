package dev.tntaim.testing;

import dev.tntaim.Permission;
import dev.tntaim.host.Dot;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.Viewer;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** An operator who keeps all that they are sent. */
public final class FakePlayer implements Viewer {
  public final Queue<Component> chat = new ConcurrentLinkedQueue<>();
  public final Queue<Dot> dots = new ConcurrentLinkedQueue<>();

  /** What they were last told stands in each cell. */
  public final Map<Cell, String> shown = new ConcurrentHashMap<>();

  public final Set<String> granted = ConcurrentHashMap.newKeySet();
  public final Set<String> denied = ConcurrentHashMap.newKeySet();
  public final AtomicInteger actionBars = new AtomicInteger();
  public volatile String actionBar = "";
  public volatile boolean seesProgress;
  public volatile boolean operator = true;
  public volatile Locale locale = Locale.US;

  /** A benchmark turns this off, so that it does not time the keeping. */
  public volatile boolean keepsDots = true;

  private final UUID id = UUID.randomUUID();
  private final String name;
  private volatile Pose pose;
  private volatile Optional<Sight> sight = Optional.empty();

  FakePlayer(String name, HostWorld world) {
    this.name = name;
    moveTo(world, new Vec3(0.5, FakeWorld.GROUND, 0.5));
  }

  public void moveTo(HostWorld world, Vec3 feet) {
    pose = new Pose(world, feet, feet.plus(new Vec3(0, 1.62, 0)), -90, 0);
  }

  /** Turns to the middle of a block's top face. */
  public void lookAt(Cell block) {
    Vec3 point = block.centre().plus(new Vec3(0, 0.5, 0));
    Vec3 line = point.minus(pose.eyes());
    float yaw = (float) Math.toDegrees(Math.atan2(-line.x(), line.z()));
    float pitch = (float) Math.toDegrees(Math.atan2(-line.y(), Math.hypot(line.x(), line.z())));
    sight = Optional.of(new Sight(block, point));
    pose = new Pose(pose.world(), pose.feet(), pose.eyes(), yaw, pitch);
  }

  public static String text(Component message) {
    return PlainTextComponentSerializer.plainText().serialize(message);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Locale locale() {
    return locale;
  }

  @Override
  public boolean hasPermission(String node, boolean byDefault) {
    boolean operators = node.equals(Permission.Holders.OPERATORS.node());
    return !denied.contains(node)
        && (byDefault || granted.contains(node) || (operator && operators));
  }

  @Override
  public void send(Component message) {
    chat.add(message);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public Pose pose() {
    return pose;
  }

  @Override
  public Optional<Sight> lookedAt(double range) {
    return sight.filter(seen -> seen.point().distanceTo(pose.eyes()) <= range);
  }

  @Override
  public void show(List<Dot> sent) {
    if (keepsDots) {
      dots.addAll(sent);
    }
  }

  @Override
  public void showBlock(HostWorld world, Cell cell, String state) {
    shown.put(cell, state);
  }

  @Override
  public void actionBar(Component text) {
    actionBar = text(text);
    actionBars.incrementAndGet();
  }

  @Override
  public void showProgress(Component title, float share) {
    seesProgress = true;
  }

  @Override
  public void hideProgress() {
    seesProgress = false;
  }
}
