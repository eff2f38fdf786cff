package cardclash.lab;

import cardclash.core.Game;

/** Totals over finished games. They are integers, so they add up alike however the games are shared out. */
record Tally(long games, long wins, long score, long cardPlays) {
    static final Tally EMPTY = new Tally(0, 0, 0, 0);

    static Tally of(Game<?> game) {
        return new Tally(1, game.won() ? 1 : 0, game.score(), game.cardPlays());
    }

    Tally plus(Tally other) {
        return new Tally(games + other.games, wins + other.wins, score + other.score, cardPlays + other.cardPlays);
    }

    double winRate() {
        return (double) wins / games;
    }

    double meanScore() {
        return (double) score / games;
    }
}
