package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;

/** What an amount can read, beside the {@link Count}s: its text, and what follows "if" when it stands alone. */
public enum Reading implements Value<Scene> {
    HP("your HP", ""),
    MAX_HP("your max HP", ""),
    MISSING_HP("your missing HP", "you have missing HP"),
    EXCESS_HP("your HP above max", "you have HP above max"),
    BUFFS("your [buffs|buff]", "you have [buffs|buff]"),
    PLAYED_TURN("the cards you've played this turn", ""),
    PLAYED_BATTLE("the cards you've played this battle", ""),
    DECK("your cards", ""),
    DISCARDS("your discarded cards", "you have discarded cards"),
    TRASHED("your [trashed|trash] cards", "you have [trashed|trash] cards"),
    SHUFFLES("your reshuffles", "you have reshuffled"),
    LAST_HEAL("your last heal", ""),
    LAST_HIT("your last hit", ""),
    DEALT_LAST_TURN("your damage last turn", ""),
    HURT_TURN("the times you've lost HP this turn", "you've lost HP this turn"),
    HURT_BATTLE("the times you've lost HP this battle", "you've lost HP this battle"),
    HURT_STREAK("the rounds in a row in which you've lost HP", ""),
    DODGED("your recent [dodge]", "you have dodged since your last turn ended"),
    OWN_TURN("your turn", "it is your turn"),

    // The rest belong to neither side.
    ROUND("the round number", ""),
    N("the fights you've won", ""),
    FAMILY("the copies of the card in your deck, if there are 2 or more", ""),
    FIRE_CARD("a [Fire] card", "you are playing a [Fire] card"),

    // The rest only the play itself can tell.
    DEALT("damage dealt", "hits"),
    HITS("hits landed", "hits"),
    MISSES("misses", "misses"),
    LOST("the HP lost", "");

    private final Usage usage;
    private final String text;
    private final String present;

    Reading(String text, String present) {
        String id = Text.idOf(this);
        usage = new Usage(Role.VALUE, id);
        this.text = text;
        this.present = present;
    }

    static {
        for (Reading reading : values()) {
            boolean yesOrNo = reading == DODGED || reading == OWN_TURN || reading == FIRE_CARD;
            String help = yesOrNo ? "1 if " + reading.present + ", or else 0" : Text.capitalised(reading.text);
            reading.usage.help(
                    new RuleText(help).plain() + ".",
                    (reading == LOST ? "on hurt: dmg " : "dmg 3; armor ") + reading.usage.id());
            if (reading.ordinal() < ROUND.ordinal()) {
                reading.usage.sided();
            }
        }
        N.usage.tunedWithSuffix("PerWin");
    }

    /** Words about the caster, turned to the other side if {@code foe}. */
    static String about(boolean foe, String words) {
        return !foe
                ? words
                : words.replace("your", "the enemy's")
                        .replace("you've", "the enemy has")
                        .replace("you have", "the enemy has")
                        .replace("you are", "the enemy is");
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public int read(Scene scene, boolean foe) {
        return scene.read(this, foe);
    }

    @Override
    public String text(boolean foe) {
        return about(foe, text);
    }

    /** That of a play's own figure lacks its subject, which is the card or a hit. */
    @Override
    public String present(boolean foe) {
        if (this == HURT_TURN && !foe) {
            return "you lost HP this turn";
        }
        return present.isEmpty() ? text(foe) + " is more than 0" : about(foe, present);
    }

    boolean isOfThePlay() {
        return ordinal() >= DEALT.ordinal();
    }
}
