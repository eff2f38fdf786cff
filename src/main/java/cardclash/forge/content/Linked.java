package cardclash.forge.content;

import cardclash.core.rule.Word;
import java.util.List;

/** A word whose text uses terms of the glossary. */
interface Linked extends Word {
    List<Topic> topics();
}
