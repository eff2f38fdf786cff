package cardclash.browser;

/** Scripts for watching the backdrop draw. */
final class Draws {
    /** Counts draw calls without making them: with no GPU, drawing would hold every state to one low rate. */
    static final String COUNT = """
            { window.drawn = {frames: 0, calls: 0, most: 0};
              const gl = WebGL2RenderingContext.prototype;
              for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
                gl[name] = () => {
                  if (!drawn.calls++) queueMicrotask(() => { drawn.frames++; drawn.most = Math.max(drawn.most, drawn.calls); drawn.calls = 0; });
                };
              } }""";

    /** A headless tab is never hidden. */
    static final String HIDE_PAGE =
            "Object.defineProperty(document, 'hidden', {value: true}), document.dispatchEvent(new Event('visibilitychange'))";

    private Draws() {}
}
