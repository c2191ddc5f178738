package dev.tntaim;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.FakePlayer;
import dev.tntaim.testing.RunningPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedCannonsTest extends RunningPlugin {
  @Test
  void aDamagedFileIsSetAsideAndNamedAndNeverOverwritten() throws IOException {
    String own = "cannons/players/" + player.id() + "/gun.json";
    write(own, "{\"format\": 1, \"gam");
    assertSays(ask("use gun"), "damaged", "gun.json.damaged-1");
    write(own, "");
    assertSays(ask("learn gun"), "gun.json.damaged-2");
    assertEquals("{\"format\": 1, \"gam", Files.readString(folder.resolve(own + ".damaged-1")));
    assertFalse(Files.exists(folder.resolve(own)));
  }

  @Test
  void aFileFromANewerVersionStaysWhereItIs() throws IOException {
    Path file =
        write("cannons/shared/next.json", shaft().replace("\"format\": 1", "\"format\": 2"));
    assertFalse(ask("use next").contains("damaged"));
    assertTrue(Files.exists(file));
  }

  @Test
  void aPlayersCannonIsTheirsUntilItIsShared() {
    FakePlayer other = host.join("sam");
    other.operator = false;
    assertSays(ask("edit shaft rename charge powder"), "your own copy", "powder.count");
    assertSays(ask("list"), "Yours: [shaft]");
    assertSays(ask(other, "use shaft"), "charge.count");
    assertSays(ask("share shaft"), "now shared");
    assertSays(ask(other, "use shaft"), "powder.count");
    assertSays(ask(other, "forget shaft"), "tntaim.share");
    assertSays(ask("forget shaft"), "Forgot the shared");
    assertSays(ask("forget shaft"), "bundled");
  }

  @Test
  void anEditReachesTheCannonInUseAndOutlastsARestart() {
    ask("use shaft 5 64 5 south");
    assertSays(ask("edit shaft switches charge.count 4, 8, 1"), "by the switches");
    assertSays(ask("set charge.count 13"), "13 TNT (switches 8 + 4 + 1)", "at 5.5 ");
    ask("edit shaft range shot.tick 30 50 10");
    plugin.close();
    plugin = TntAim.start(host);
    assertSays(ask("use shaft"), "30 to 50, in steps of 10", "by the switches");
  }

  @Test
  void aFullFolderIsRefusedBeforeTheShot() throws IOException {
    configure("limits: {cannons-per-player: 1}");
    ask("edit shaft rename shot ball");
    assertSays(ask("learn second"), "You may keep 1 cannon.");
    assertSays(ask("learn shaft"), "already is a cannon");
  }

  @Test
  void anOwnersFileIsFoundWhateverItsCaseAndEncoding() throws IOException {
    Path file = write("cannons/shared/BigGun.json", "");
    Files.writeString(file, shaft(), UTF_16);
    assertSays(ask("use biggun"), "biggun stands at");
  }

  @Test
  void aSharedFileWithATypoStaysAndItsFaultIsNamed() throws IOException {
    String typo = shaft().replace("\"groups\"", "\"gruops\"");
    Path file = write("cannons/shared/gun.json", typo);
    for (String command : List.of("use gun", "edit gun rename shot ball", "share gun")) {
      assertSays(ask(command), "owner mends", "gun.json", "gruops");
    }
    assertEquals(typo, Files.readString(file));
    assertSays(host.logged.getFirst(), "warn: ", "gruops");
    Files.writeString(file, shaft());
    assertSays(ask("use gun"), "gun stands at");
  }

  @ParameterizedTest
  @CsvSource({
    "My Cannon.json, my-cannon",
    "gun (1).json, gun-1",
    "Big.JSON, big",
    "v1.2+final 100%.Json, v1-2-final-100",
    "The very best cannon on this server.json, the-very-best-cannon-on",
    "aux.json, aux-2",
    "###.json, cannon"
  })
  void anOwnersFileIsListedAndUsableWhateverItIsCalled(String fileName, String name)
      throws IOException {
    Path file = write("cannons/shared/" + fileName, shaft());
    assertSays(ask("list"), "Shared: [" + name + "]");
    assertSays(ask("use " + name), name + " stands at");
    assertSays(ask("edit " + name + " rename shot ball"), "Saved " + name);
    assertSays(Files.readString(file), "ball");
  }

  @Test
  void filesThatComeToOneNameAreAllListed() throws IOException {
    write("cannons/shared/My Gun.json", shaft().replace("\"shot", "\"spaced"));
    write("cannons/shared/my-gun.json", shaft());
    write("cannons/shared/._my-gun.json", "");
    assertSays(ask("list"), "Shared: [my-gun] [my-gun-2]\n");
    assertSays(ask("use my-gun"), "shot.tick");
    assertSays(ask("use my-gun-2"), "spaced.tick");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @ValueSource(strings = {"rw-------", "rw-rw-r--", "r--r-----"})
  void aReplacedFileKeepsItsPermissions(String mode) throws IOException {
    Path file = write("cannons/shared/gun.json", shaft());
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    assertSays(ask("edit gun rename shot ball"), "Saved gun");
    assertEquals(mode, PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
  }
}
