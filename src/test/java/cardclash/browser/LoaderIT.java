package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.store.ModeName;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page does before any Java runs. */
class LoaderIT extends BrowserTest {
    @ParameterizedTest
    @ValueSource(strings = {"container", "cq"})
    void aBrowserWithoutContainerQueriesIsToldWhatItNeeds(String lacking) {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).before("""
                { const real = CSS.supports;
                  CSS.supports = (...asked) => !asked.join().includes('%s') && real(...asked); }""".formatted(lacking));
        tab.page.navigate(Chromium.SITE.url());
        tab.page.getByText("too old").waitFor();
        assertThat(tab.page.locator("#splash-note").textContent())
                .contains("Chrome or Edge 120", "Firefox 121", "Safari or iOS 16");
        assertThat(tab.is("window.cardClash")).as("the game was started").isFalse();
    }

    @Test
    void aModesStylesComeAfterTheSharedOnes() {
        String script = "() => [...document.styleSheets].map(sheet => sheet.href ? 'mode' : 'shared')";
        assertThat(tab(ModeName.CLASSIC, Device.PHONE).title("").list(script, null))
                .containsExactly("shared", "mode");
    }

    @Test
    void aPastedModeOpensWhateverItsCaseAndPunctuation() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE);
        Map.of(
                        "mode=Forge", "forge",
                        "MODE=AUTO", "auto",
                        "mode=forge.", "forge",
                        "mode=auto).%20", "auto",
                        "mode=worker", "classic",
                        "mode=.", "classic")
                .forEach((query, mode) -> {
                    tab.page.navigate(Chromium.SITE.url() + "?" + query);
                    tab.get("start").waitFor();
                    assertThat(tab.page.getAttribute("body", "data-mode"))
                            .as(query)
                            .isEqualTo(mode);
                });
    }

    @Test
    void aReaderThatRunsNoScriptFindsTheManifestTheIconAndThePreview() {
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).title("");
        assertThat(tab.list("""
                async () => {
                  const html = (await (await fetch('./')).text()).replace(/<style>.*<.style>/s, '');
                  const head = new DOMParser().parseFromString(html, 'text/html').head;
                  const link = rel => head.querySelector(`link[rel=${rel}]`).getAttribute('href');
                  const og = name => head.querySelector(`meta[property='og:${name}']`).content;
                  const preview = og('image').match(/icons.[^/]+$/)[0];
                  const { width, height } = await createImageBitmap(await (await fetch(preview)).blob());
                  return [link('manifest'), link('apple-touch-icon'), og('title'), width + 'x' + height,
                    og('description') === head.querySelector('meta[name=description]').content];
                }""", null))
                .containsExactly(
                        "manifest.webmanifest", "icons/apple-touch-icon.png", "Card Clash", "1200x630", "true");
    }
}
