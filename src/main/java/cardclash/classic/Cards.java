package cardclash.classic;

import static cardclash.classic.Card.Type.ATTACK;
import static cardclash.classic.Card.Type.POWER;
import static cardclash.classic.Card.Type.SKILL;
import static cardclash.classic.Verbs.YOUR_BLOCK;
import static cardclash.classic.Verbs.block;
import static cardclash.classic.Verbs.damage;
import static cardclash.classic.Verbs.damagePerCardInHand;
import static cardclash.classic.Verbs.draw;
import static cardclash.classic.Verbs.energy;
import static cardclash.classic.Verbs.everyOtherLv;
import static cardclash.classic.Verbs.heal;
import static cardclash.classic.Verbs.lv;
import static cardclash.classic.Verbs.poison;

import cardclash.core.old.Effect;
import java.util.List;

/** The thirteen cards. {@code lv(6, 3)} is 6, and 3 more per level. */
final class Cards {
    static final List<Card> ALL = List.of(
            card("strike", "Strike", ATTACK, 1, "⚔️", damage(lv(6, 3))),
            card("guard", "Guard", SKILL, 1, "🛡️", block(lv(5, 3))),
            card("focus", "Focus", POWER, 0, "✨", energy(everyOtherLv(1, 1)), draw(everyOtherLv(1, 1))),
            card("quickshot", "Quickshot", ATTACK, 0, "🏹", damage(lv(3, 2)), draw(lv(1, 0))),
            card("venom", "Venom", SKILL, 1, "☠️", poison(lv(4, 2))),
            card("rally", "Rally", SKILL, 1, "📣", draw(lv(2, 0)), block(lv(3, 2))),
            card("firebolt", "Firebolt", ATTACK, 2, "🔥", damage(lv(12, 5))),
            card("mend", "Mend", SKILL, 1, "💚", heal(lv(4, 3))),
            card("siphon", "Siphon", ATTACK, 2, "🩸", damage(lv(8, 4)), heal(lv(4, 2))),
            card("shield-bash", "Shield Bash", ATTACK, 2, "🔨", block(lv(6, 2)), damage(YOUR_BLOCK)),
            card("crush", "Crush", ATTACK, 3, "💥", damage(lv(22, 7))),
            card("mirror", "Mirror", SKILL, 1, "🪞", block(lv(4, 2)), draw(lv(2, 0))),
            card("storm", "Storm", ATTACK, 3, "🌩️", damagePerCardInHand(lv(5, 2))));

    static final List<String> STARTER_DECK =
            List.of("strike", "strike", "strike", "guard", "guard", "focus", "firebolt");

    private Cards() {}

    @SafeVarargs
    private static Card card(String id, String name, Card.Type type, int cost, String art, Effect<Duel>... effects) {
        return new Card(id, name, type, cost, art, List.of(effects));
    }
}
