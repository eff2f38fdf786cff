package cardclash.lab.cli;

import cardclash.core.game.Seeds;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import java.util.Locale;

/** Unicode as browsers have it. The JDK's tables are older, and it has a rule of its own for a final sigma. */
public enum IcuUnicode implements Seeds.Unicode {
    TABLES;

    @Override
    public String normalised(String text) {
        return Normalizer2.getNFKCInstance().normalize(text);
    }

    @Override
    public String folded(String text) {
        return UCharacter.toLowerCase(Locale.ROOT, UCharacter.toUpperCase(Locale.ROOT, text));
    }
}
