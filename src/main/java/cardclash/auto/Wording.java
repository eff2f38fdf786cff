package cardclash.auto;

import org.jspecify.annotations.Nullable;

/** Text for data, in the notation that it was written in. */
final class Wording {
    private Wording() {}

    static String amount(Sum sum, int level, String noun) {
        return sum.plain() + level + " " + noun;
    }

    static String condition(Check check) {
        return check.kind().id();
    }

    static String step(Step step, int level) {
        return step.verb.id() + " " + amount(step.amount, level, "");
    }

    static String power(Power power, int fightsWon) {
        return power.moment().text() + ", " + step(power.step(), 0);
    }

    static String traits(Traits traits, int fightsWon) {
        return traits.rule;
    }

    static String card(BattleCard card, int fightsWon, @Nullable Battle live) {
        return card.card.rule;
    }
}
