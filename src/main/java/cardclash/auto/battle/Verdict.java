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
            case HP_GOAL -> "You reached your goal of " + battle.hpGoal() + " HP.";
            case ROUND_LIMIT -> "Time is up after" + round + ": " + standings(battle);
            default ->
                isPlain(battle)
                        ? loser + " falls in" + round + "."
                        : "Both fall in" + round + ", and a double knock-out is a loss.";
        };
    }

    /** Whether just one side fell. */
    static boolean isPlain(Battle battle) {
        return (battle.player.hp <= 0) != (battle.enemy.hp <= 0);
    }

    private static String standings(Battle battle) {
        int armor = battle.countedArmor();
        int lead = battle.player.hp + armor - battle.enemy.hp;
        return "you have " + battle.player.hp + " HP"
                + (armor > 0 ? " plus " + armor + " armor, which counts as HP," : "") + " against " + battle.enemy.hp
                + (lead == 0 ? ", and a tie is yours." : ".");
    }
}
