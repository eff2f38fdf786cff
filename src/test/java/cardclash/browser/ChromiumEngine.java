package cardclash.browser;

import com.microsoft.playwright.Page;

/** The engine that the others are compared with. */
final class ChromiumEngine implements Engine {
    private final Page page = Chromium.BROWSER.newPage();

    @Override
    public String version() {
        return Chromium.BROWSER.version();
    }

    @Override
    public void open(String url) {
        page.navigate(url);
    }

    @Override
    public String evaluate(String expression) {
        return (String) page.evaluate("String(" + expression + ")");
    }

    @Override
    public void click(int x, int y) {
        page.mouse().click(x, y);
    }

    @Override
    public void type(String letters) {
        page.keyboard().type(letters);
    }

    @Override
    public void resize(int width, int height) {
        page.setViewportSize(width, height);
    }

    @Override
    public byte[] screenshot() {
        return page.screenshot();
    }

    @Override
    public void close() {
        page.close();
    }
}
