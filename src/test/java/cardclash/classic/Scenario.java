package cardclash.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.classic.run.Reward;
import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.IllegalActionException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets a table and plays on it through {@code apply}. Cards are written "strike", or "strike+2" for Lv 2. */
public final class Scenario {
    public final ClassicRun run = Modes.CLASSIC.start(1);
    final Duel duel = run.duel;

    /** No cards yet, against an enemy about to take its first listed action. */
    private Scenario(int battle) {
        duel.deck = new ArrayList<>();
        duel.piles.reset(Duel.DRAW, 0);
        duel.foe = Foe.of(duel.content, battle, duel.rng);
        duel.foe.step = 0;
    }

    public static Scenario battle(int number) {
        return new Scenario(number);
    }

    static Card card(String id) {
        return Identified.find(Modes.CLASSIC.content().cards(), id);
    }

    public Scenario hand(String... cards) {
        return put(Duel.HAND, cards);
    }

    public Scenario drawPile(String... cards) {
        return put(Duel.DRAW, cards);
    }

    public Scenario discards(String... cards) {
        return put(Duel.DISCARD, cards);
    }

    private Scenario put(int pile, String... cards) {
        for (String card : cards) {
            String[] parts = card.split("\\+", -1);
            duel.deck.add(new OwnedCard(card(parts[0]), parts.length > 1 ? Integer.parseInt(parts[1]) : 0));
            duel.piles.create(pile);
        }
        return this;
    }

    public Scenario seed(int seed) {
        duel.rng = new Rng(seed);
        return this;
    }

    public Scenario hp(int hp) {
        duel.hp = hp;
        return this;
    }

    public Scenario block(int block) {
        duel.block = block;
        return this;
    }

    public Scenario energy(int energy) {
        duel.energy = energy;
        return this;
    }

    public Scenario maxEnergy(int energy) {
        duel.maxEnergy = energy;
        return this;
    }

    public Scenario score(int score) {
        duel.score = score;
        return this;
    }

    public Scenario enemyHp(int hp) {
        duel.foe.hp = hp;
        return this;
    }

    public Scenario enemyBlock(int block) {
        duel.foe.block = block;
        return this;
    }

    public Scenario poison(int poison) {
        duel.foe.poison = poison;
        return this;
    }

    public Scenario play(String id) {
        return apply(ClassicRun.play(IntStream.range(0, duel.handSize())
                .filter(i -> duel.inHand(i).card().id().equals(id))
                .findFirst()
                .orElseThrow()));
    }

    public Scenario endTurn() {
        return apply(ClassicRun.END_TURN);
    }

    Scenario keepClimbing() {
        return apply(ClassicRun.KEEP_CLIMBING);
    }

    public Scenario take(String kind) {
        assertThat(offers()).contains(kind);
        return apply(ClassicRun.take(offers().indexOf(kind)));
    }

    /** Wins with a Lv 3 Strike, which no reward can upgrade. */
    public Scenario win() {
        return hand("strike+3").enemyHp(15).play("strike");
    }

    List<String> offers() {
        return run.rewards().stream().map(Reward::kind).toList();
    }

    private Scenario apply(int action) {
        run.apply(action, Events.NONE);
        return this;
    }

    Scenario expectHp(int hp) {
        return expect("HP", duel.hp(), hp);
    }

    Scenario expectMaxHp(int hp) {
        return expect("max HP", duel.maxHp(), hp);
    }

    Scenario expectBlock(int block) {
        return expect("block", duel.block(), block);
    }

    Scenario expectEnergy(int energy) {
        return expect("energy", duel.energy(), energy);
    }

    Scenario expectScore(int score) {
        return expect("score", run.score(), score);
    }

    Scenario expectEnemyHp(int hp) {
        return expect("enemy HP", duel.foe().hp(), hp);
    }

    Scenario expectEnemyBlock(int block) {
        return expect("enemy block", duel.foe().block(), block);
    }

    Scenario expectPoison(int poison) {
        return expect("poison", duel.foe().poison(), poison);
    }

    Scenario expectIntent(String text) {
        return expect("intent", duel.foe().intent().text(), text);
    }

    Scenario expectIncoming(int damage) {
        return expect("incoming damage", run.incomingDamage(), damage);
    }

    Scenario expectPhase(Phase phase) {
        return expect("phase", run.phase(), phase);
    }

    Scenario expectBattle(int number) {
        return expect("battle", run.stage(), number);
    }

    Scenario expectPiles(int draw, int hand, int discard) {
        return expect(
                "draw, hand, discard",
                List.of(
                        duel.drawPile().size(),
                        duel.handSize(),
                        duel.discardPile().size()),
                List.of(draw, hand, discard));
    }

    Scenario expectRefused(int action, String reason) {
        String before = run.save().toString();
        assertThatThrownBy(() -> apply(action))
                .isInstanceOf(IllegalActionException.class)
                .hasMessage(reason);
        return expect("the run", run.save().toString(), before);
    }

    private <T> Scenario expect(String what, T actual, T expected) {
        assertThat(actual).as(what).isEqualTo(expected);
        return this;
    }
}
