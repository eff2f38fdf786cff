package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Seal;
import cardclash.core.pack.Catalog;
import cardclash.lab.cli.Cli;
import cardclash.store.ModeName;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkshopIT extends BrowserTest {
    private static final String HEAD = "[pack]\nmode = classic\n";

    static List<ModeName> modes() {
        return ModeName.ALL;
    }

    private static Tab visit(Tab tab, String address, String awaited) {
        tab.page.navigate("about:blank");
        tab.page.navigate(address.startsWith("http") ? address : Chromium.SITE.url() + address);
        tab.get(awaited).first().waitFor();
        return tab;
    }

    private Tab workshop(ModeName mode) {
        return visit(tab(mode, Device.PHONE), "?workshop&mode=" + mode.id(), "pack-entry");
    }

    private static void press(Tab tab, String name) {
        tab.page
                .getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^" + name)))
                .last()
                .click();
    }

    private static String text(Tab tab) {
        tab.until("!document.body.hasAttribute('data-busy')");
        return tab.get("pack-text").inputValue();
    }

    private static String notice(Tab tab) {
        return tab.page.locator("[data-notice=pack]").textContent();
    }

    /** A link that neither the lab nor the page would write, since they check a pack first. */
    private static String link(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(9, true))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return "#pack="
                + Seal.sealed("c" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aCardMadeByTheFormAloneIsTriedTestedSharedAndPlayed(ModeName mode) {
        Tab tab = tab(mode, Device.PHONE).title("");
        tab.get("open-workshop").click();
        tab.page
                .getByLabel("Name", new Page.GetByLabelOptions().setExact(true))
                .first()
                .fill("Comet");
        press(tab, "Choose a picture");
        press(tab, "🐝");
        tab.page
                .getByLabel("Damage", new Page.GetByLabelOptions().setExact(true))
                .fill("70");
        tab.get("rule-add").click();
        press(tab, "Heal [A-Z]");
        assertThat(text(tab)).contains("name = Comet", "art = 🐝", "rule = dmg 70; heal ");
        assertThat(tab.text("pack-entry")).contains("Comet", "Deal 70 damage.");

        tab.get("pack-try").click();
        tab.get("try-exit").waitFor();
        assertThat(tab.phase()).isIn("battle", "result");
        assertThat(tab.page.locator("#app").textContent()).contains("Comet");
        assertThat(tab.list("() => Object.keys(localStorage)", null)).noneMatch(key -> key.contains("run:"));
        tab.click("try-exit").get("pack-entry").waitFor();
        assertThat(tab.get("pack-undo").getAttribute("aria-disabled")).isNull();

        tab.get("pack-test").click();
        tab.page.waitForSelector("[data-id=my-card][data-verdict=strong]");
        assertThat(tab.text("pack-verdict")).contains("Comet is too strong for a");
        tab.get("pack-share").click();
        String link = tab.get("pack-link").inputValue();
        assertThat(Cli.json("content --pack " + link).toString()).contains("Comet");

        Tab friend = visit(tab(mode, Device.PHONE), link, "pack-offer");
        assertThat(text(friend)).isEqualTo(text(tab));
        assertThat(friend.is("localStorage.length == 0")).isTrue();
        friend.get("pack-play").click();
        friend.get("run-kind").waitFor();
        assertThat(friend.text("run-kind")).isEqualTo("With a pack");
        assertThat(friend.stored("workshop").toString()).contains("Comet");
    }

    @Test
    void theFairNumberIsOneTapAndTheVerdictIsTheLabs() {
        Tab tab = workshop(ModeName.CLASSIC);
        tab.get("pack-text").fill(HEAD + "[card strike]\n# mine\nrule = dmg 40 + 3 per level");
        tab.click("pack-test").get("pack-fix").waitFor();
        JsonObject lab = Cli.json("card strike --set strike.damage=40");
        assertThat(tab.text("pack-verdict")).contains(lab.get("sentence").getAsString());
        tab.click("pack-fix").page.waitForSelector("[data-verdict=fair]");
        assertThat(text(tab))
                .endsWith("# mine\nrule = dmg "
                        + lab.get("fairNumber").getAsString().replaceAll(".*=", "") + " + 3 per level");
        tab.get("pack-watch").click();
        assertThat(tab.text("replay")).contains("Next: Play Strike");
    }

    @Test
    void aTestCanBeCancelledAndAnEditDropsItsVerdict() {
        Tab tab = workshop(ModeName.FORGE);
        tab.click("pack-test").page.waitForSelector("[data-verdict]");
        tab.click("pack-test-cancel")
                .page
                .waitForCondition(() -> tab.page.workers().isEmpty());
        press(tab, "Damage: more");
        assertThat(text(tab)).contains("dmg 7");
        assertThat(tab.page.locator("[data-verdict]").count()).isZero();
    }

    @Test
    void aTryOutReturnsByItselfAndLeavesTheSavedRunAlone() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).start("mine").click("end-turn");
        String saved = tab.state();
        visit(tab, "?workshop", "pack-entry")
                .get("pack-text")
                .fill(HEAD + "[card jab]\nrule = dmg 1\n[card doom]\nrule = dmg 99");
        tab.get("pack-try").click();
        tab.page.locator("[data-testid=card][data-card=doom]").first().dispatchEvent("click");
        tab.page.waitForSelector("[data-id=doom][aria-pressed=true]");
        assertThat(tab.state()).isEqualTo(saved);
    }

    @Test
    void textAndFormStayInStepAndAFaultyPackIsKept() {
        Tab tab = workshop(ModeName.CLASSIC);
        String pack = HEAD + "# mine\n[card a]\nrule = dmg 4 + 1 per level if hand > 2\n[card b]\nrule = blok 2\n";
        tab.get("pack-text").fill(pack);
        assertThat(tab.text("pack-problem"))
                .isEqualTo("line 7: \"blok\" is not a word of Classic. Did you mean \"block\"?");
        assertThat(tab.click("pack-play").phase()).isEqualTo("workshop");
        assertThat(notice(tab)).contains("Mend the pack first", "blok");
        tab.page.locator("[data-id=a]").click();
        press(tab, "Damage: more");
        assertThat(text(tab)).isEqualTo(pack.replace("dmg 4", "dmg 5"));
        assertThat(text(tab.click("pack-undo"))).isEqualTo(pack);
        tab.click("pack-redo");
        assertThat(text(visit(tab, "?workshop", "pack-entry"))).isEqualTo(pack.replace("dmg 4", "dmg 5"));
    }

    @Test
    void packsStartFromExamplesBuiltInEntriesAndFilesOffline() {
        Tab tab = visit(tab(ModeName.CLASSIC, Device.PHONE.withServiceWorkers()), "?workshop", "pack-entry");
        tab.until("navigator.serviceWorker.controller");
        tab.page.context().setOffline(true);
        visit(tab, "?workshop", "pack-entry")
                .click("open-packs")
                .click("example-auto")
                .get("pack-keep")
                .click();
        tab.click("pack-add");
        press(tab, "Enemies…");
        press(tab, "Punchy");
        press(tab, "Copy it");
        assertThat(text(tab)).contains("Snowball Fight", "[enemy my-punchy]", "cycle = punch");
        tab.click("open-packs")
                .get("pack-file")
                .setInputFiles(new FilePayload(
                        "pack.txt",
                        "text/plain",
                        ("\uFEFF" + HEAD + "[card sent]").replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16LE)));
        tab.page.waitForSelector("[data-id=sent]");
        tab.click("pack-keep").click("open-packs");
        assertThat(tab.get("kept-pack").count()).isEqualTo(2);
        tab.click("delete-pack").click("confirm-delete");
        assertThat(text(tab)).contains("Snowball Fight");
    }

    @Test
    void aLinkOfTenCardsIsShort() {
        Tab tab = workshop(ModeName.FORGE);
        StringBuilder pack = new StringBuilder("[pack]\nname = Ten of the Best\nmode = forge\n");
        Catalog catalog =
                Books.rulebook("forge").catalog(Books.rulebook("forge").today());
        catalog.all(Books.rulebook("forge").schema().kinds().get(0))
                .subList(55, 65)
                .forEach(card -> pack.append("\n" + card.written("my-" + card.id())));
        tab.get("pack-text").fill(pack.toString());
        assertThat(tab.click("pack-share").get("pack-link").inputValue()).hasSizeLessThan(1000);
        assertThat(tab.get("pack-entry").count()).isEqualTo(10);
    }

    @Test
    void aStrangersTextStaysTextAndItsRunKeepsThePack() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).title("a");
        tab.page.evaluate(
                "code => { location.hash = 'pack=' + code + ').'; }",
                Resources.text("packs/classic-link.txt").strip());
        tab.get("pack-keep").waitFor();
        assertThat(tab.text("pack-offer")).contains("<b>The Hive</b> by <img src=x>", "Bees & more bees.");
        tab.get("pack-play").click();
        assertThat(tab.text("hand")).contains("<i>Sting</i>");
        assertThat(tab.run().get("seed").asText(9)).isEqualTo("a");
        tab.until("[...document.querySelectorAll('img.art')].every(image => image.naturalWidth > 0)");
        while (!tab.phase().equals("over")) {
            tab.click("end-turn");
        }
        assertThat(tab.text("game-over")).contains("played with a pack");
        assertThat(tab.click("watch-replay").text("hand")).contains("Sting");
        assertThat(tab.click("replay-exit").click("play-again").text("hand")).contains("Sting");
        assertThat(tab.title("").click("start").text("deck-list")).doesNotContain("Sting");
    }

    @Test
    void aBadLinkSaysWhy() throws IOException {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        Map.of(
                        link(HEAD).substring(0, 20),
                        "checksum",
                        "#pack=" + Seal.sealed("cAAAA"),
                        "could not be unpacked",
                        link(HEAD + "#".repeat(50_000_000)),
                        "256 KB")
                .forEach((address, cause) ->
                        assertThat(notice(visit(tab, address, "pack-entry"))).contains(cause));
        assertThat(visit(tab, link(HEAD + "[card a]\nrule = dmg 1000"), "pack-problem")
                        .text("pack-problem"))
                .contains("line 4: \"dmg\" must be from 0 to 999");
        assertThat(tab.is("localStorage.length == 0")).isTrue();
    }
}
