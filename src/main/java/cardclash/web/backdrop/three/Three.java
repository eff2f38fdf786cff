package cardclash.web.backdrop.three;

/** Constants of Three.js. */
public final class Three {
    public static final int ADDITIVE_BLENDING = 2;

    /** The site builder rewrites the folder to its hashed name. */
    static final String MODULE = "./three/three.module.min.js";

    private Three() {}
}
