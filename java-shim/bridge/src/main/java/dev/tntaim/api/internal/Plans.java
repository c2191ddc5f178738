package dev.tntaim.api.internal;

import static dev.tntaim.api.internal.Places.point;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.api.BlockPoint;
import dev.tntaim.api.BuildPlan;
import dev.tntaim.api.CannonScene;
import dev.tntaim.api.CannonSites;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Notice;
import dev.tntaim.cannon.Design;
import dev.tntaim.world.Cell;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answers about building a cannon, read straight from the library's JSON. */
final class Plans {
  private Plans() {}

  record Plan(
      @SerializedName("blocks") List<Block> placed,
      @SerializedName("materials") List<Design.Item> items,
      List<Notice> warnings)
      implements BuildPlan {
    @Override
    public List<Placed> blocks() {
      return List.copyOf(placed);
    }

    @Override
    public Map<String, Long> materials() {
      return Builds.materials(items);
    }
  }

  record Block(Cell cell, String state, @SerializedName("contents") List<Design.Item> slots)
      implements BuildPlan.Placed {
    @Override
    public BlockPoint at() {
      return point(cell);
    }

    @Override
    public Map<String, Long> contents() {
      return Builds.materials(slots);
    }
  }

  record Exported(String hex, @SerializedName("corner") Cell lowest, List<Notice> warnings)
      implements BuildPlan.Schematic {
    @Override
    public byte[] bytes() {
      return HexFormat.of().parseHex(hex);
    }

    @Override
    public BlockPoint corner() {
      return point(lowest);
    }
  }

  record Sites(
      @SerializedName("sites") List<Spot> spots, @SerializedName("reason") @Nullable Notice why)
      implements CannonSites {
    @Override
    public List<Site> sites() {
      return List.copyOf(spots);
    }

    @Override
    public Optional<Notice> reason() {
      return Optional.ofNullable(why);
    }
  }

  record Spot(
      Cell origin,
      CannonScene.Direction facing,
      Map<String, String> settings,
      double hitChance,
      long tnt)
      implements CannonSites.Site {
    @Override
    public CannonScene.Stand stand() {
      return new CannonScene.Stand(origin.x(), origin.y(), origin.z(), facing, false);
    }

    @Override
    public DialValues dials() {
      return new DialValues(settings);
    }
  }
}
