package cardclash.browser;

/** The little that a whole run needs from a browser, whichever protocol drives it. */
interface Engine extends AutoCloseable {
    String version();

    void open(String url);

    /** The value of an expression, as text. */
    String evaluate(String expression);

    void click(int x, int y);

    void type(String letters);

    void resize(int width, int height);

    byte[] screenshot();

    @Override
    void close();
}
