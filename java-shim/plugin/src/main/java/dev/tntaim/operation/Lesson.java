package dev.tntaim.operation;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Setting;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.List;

/**
 * A cannon learned from a real shot. {@link Cannon#learned} says how far the replay was from it.
 *
 * @param shot the dial values that the real shot had
 * @param realEnd where its payload was last seen
 * @param arcs of the payloads, as the saved cannon predicts them for that setting
 * @param ignored how many entities belonged to somebody else's shot
 * @param notes what the builder should know, such as "machinery" or "confirmed"
 */
public record Lesson(
    Cannon cannon,
    Setting shot,
    Vec3 realEnd,
    @SerializedName("entities") List<Arc> arcs,
    int ignored,
    List<Diagnostic> notes) {}
