package cardclash.auto.run;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Build;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Source;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feat that outlasts its run. The rules say which a result earns; the page keeps them. */
public enum Achievement implements Source {
    FIRST_BLOOD("🥇", "Win a battle."),
    CHAMPION("🏆", "Win a run."),
    FLAWLESS("✨", "Win a run without a loss."),
    THREE_BANNERS("🌈", "Win a run with each leader."),
    TRUE_ENDING("🌅", "Win a run with only one life."),
    HAYMAKER("💥", "Deal " + Achievement.BIG_HIT + " or more with one hit."),
    WHIRLWIND("🌀", "Play " + Achievement.LONG_TURN + " or more cards in one turn."),
    CLOSE_CALL("😅", "Win a battle at exactly 1 HP."),
    EMPTY_HANDED("📭", "Win because the enemy has no cards."),
    TRUE_COLOURS("🎨", "Win a run with all your non-grey cards of one colour."),
    SPECIALIST("⭐", "Win a battle with five cards of one build."),
    DOUBLE_MAJOR("📚", "Win a run with five cards each of two builds."),
    DABBLER("🧩", "Win a run with the bonuses of four builds."),
    FIRST_RUNG("⏫", "Win a run at tier 1 or above."),
    HALFWAY_UP("⛰️", "Win a run at tier " + Achievement.HALFWAY + " or above."),
    SUMMIT("🏔️", "Win a run at tier " + 2 * Achievement.HALFWAY + "."),
    OVERTIME("⏳", "Fight on after a victory, and win fight " + Achievement.LATE_FIGHT + ".");

    public static final List<Achievement> ALL = List.of(values());
    private static final int BIG_HIT = 50;
    private static final int LONG_TURN = 10;
    private static final int HALFWAY = 5;
    private static final int LATE_FIGHT = 15;

    private final String art;
    private final String text;

    Achievement(String art, String text) {

        this.art = art;
        this.text = text;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }

    @Override
    public String art() {
        return art;
    }

    public String text() {
        return text;
    }

    /** The id of the leader whose run has just been won, for the page to keep; otherwise null. */
    public static @Nullable String banner(AutoRun run) {
        return counts(run) && run.isCrowned() && run.hero().leader()
                ? run.hero().id()
                : null;
    }

    /** All that the run's result earns, new or not. {@code banners} are those kept from earlier runs. */
    public static List<Achievement> earned(AutoRun run, List<String> banners) {
        List<Achievement> earned = new ArrayList<>();
        for (Achievement achievement : ALL) {
            if (counts(run) && run.result != null && achievement.isEarned(run, run.result, banners)) {
                earned.add(achievement);
            }
        }
        return earned;
    }

    private static boolean counts(AutoRun run) {
        return run.mode().ruleset().packs().isBuiltIn();
    }

    private boolean isEarned(AutoRun run, Result result, List<String> banners) {
        boolean champion = run.isCrowned();
        int tier = champion ? run.mode().ruleset().packs().challenge().tier() : 0;
        return switch (this) {
            case FIRST_BLOOD -> result.won();
            case CHAMPION -> champion;
            case FLAWLESS -> champion && run.losses() == 0;
            case THREE_BANNERS -> banner(run) != null && hasOtherBanners(run, banners);
            case TRUE_ENDING -> run.hasTrueEnding();
            case HAYMAKER -> result.biggestHit() >= BIG_HIT;
            case WHIRLWIND -> result.mostCardsInTurn() >= LONG_TURN;
            case CLOSE_CALL -> result.won() && result.hp() == 1;
            case EMPTY_HANDED -> result.won() && result.outcome() == Battle.Outcome.NO_CARDS;
            case TRUE_COLOURS -> champion && colours(run.kit) == 1;
            case SPECIALIST -> result.won() && builds(run, 2) > 0;
            case DOUBLE_MAJOR -> champion && builds(run, 2) >= 2;
            case DABBLER -> champion && builds(run, 1) >= 4;
            case FIRST_RUNG -> tier > 0;
            case HALFWAY_UP -> tier >= HALFWAY;
            case SUMMIT -> tier >= 2 * HALFWAY;
            case OVERTIME -> run.fightsWon() >= LATE_FIGHT;
        };
    }

    /** How many builds gave the battle's deck at least so many bonuses. */
    private static int builds(AutoRun run, int bonuses) {
        int count = 0;
        for (Build build : run.content().builds()) {
            count += Build.earnedBy(run.fought.tagged(build.id())) >= bonuses ? 1 : 0;
        }
        return count;
    }

    private static boolean hasOtherBanners(AutoRun run, List<String> banners) {
        for (Hero leader : run.content().leaders()) {
            if (!banners.contains(leader.id()) && !leader.id().equals(run.hero().id())) {
                return false;
            }
        }
        return true;
    }

    private static int colours(Kit kit) {
        int seen = 0;
        for (OwnedCard owned : kit.deck()) {
            seen |= owned.card().colour() == Colour.GREY
                    ? 0
                    : 1 << owned.card().colour().ordinal();
        }
        return Integer.bitCount(seen);
    }
}
