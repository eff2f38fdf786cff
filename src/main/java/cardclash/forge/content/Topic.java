package cardclash.forge.content;

/** Something that the glossary explains. */
public interface Topic {
    String title();
}
