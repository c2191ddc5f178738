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
import org.junit.jupiter.api.Test;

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
  void aFullShelfIsRefusedBeforeTheShot() throws IOException {
    configure("limits: {cannons-per-player: 1}");
    ask("edit shaft rename shot ball");
    assertSays(ask("learn second"), "You may keep 1 cannons");
    assertSays(ask("learn shaft"), "already is a cannon");
  }

  @Test
  void anOwnersFileIsFoundWhateverItsCaseAndEncoding() throws IOException {
    Path file = write("cannons/shared/BigGun.json", "");
    Files.writeString(file, shaft(), UTF_16);
    assertSays(ask("use biggun"), "biggun stands at");
  }
}
