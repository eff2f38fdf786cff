package cardclash.auto.battle;

/** Why a finished battle went as it did. */
public final class Verdict {
    private Verdict() {}

    public static String of(Battle battle) {
        String loser =
                (battle.won() ? battle.enemy : battle.player).lineup.leader().title();
        String round = " round " + Math.max(1, battle.round);
        return switch (battle.outcome()) {
            case NO_CARDS -> loser + " has no cards left.";
            case HP_GOAL ->
                battle.won()
                        ? "You reached your goal of " + battle.hpGoal(battle.player) + " HP in" + round + "."
                        : battle.enemy.lineup.leader().title() + " reached its goal of " + battle.hpGoal(battle.enemy)
                                + " HP in" + round + ".";
            case ROUND_LIMIT -> "Time is up after" + round + ": " + standings(battle);
            default ->
                isPlain(battle)
                        ? loser + " falls in" + round + "."
                        : "Both fall in" + round + ", and a double knock-out is a loss"
                                + (battle.won() ? " for the side that opened." : ".");
        };
    }

    /** Whether just one side fell. */
    static boolean isPlain(Battle battle) {
        return (battle.player.hp <= 0) != (battle.enemy.hp <= 0);
    }

    private static String standings(Battle battle) {
        int armor = battle.countedArmor(battle.player);
        int theirs = battle.countedArmor(battle.enemy);
        boolean tie = battle.player.hp + armor == battle.enemy.hp + theirs;
        return "you have " + battle.player.hp + " HP"
                + (armor > 0 ? " plus " + armor + " armor, which counts as HP," : "") + " against " + battle.enemy.hp
                + (theirs > 0 ? " plus " + theirs + " armor" : "")
                + (!tie ? "." : battle.won() ? ", and a tie is yours." : ", and a tie goes to the side that opened.");
    }
}
