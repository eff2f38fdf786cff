package cardclash.bots.draft;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.bots.Bot;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DraftersTest {
    private final StudyBook<ForgeRun> book = Books.FORGE;
    private final IntList options = new IntList();

    private ForgeRun reach(cardclash.forge.run.Phase phase) {
        ForgeRun game = book.start(2, 0);
        Bot<ForgeRun> bot = Bots.drafting(book, Drafters.random(book), 1);
        while (game.phase != phase) {
            game.apply(bot.choose(game), Events.NONE);
        }
        game.options(options);
        return game;
    }

    @Test
    void theListDecidesAReward() {
        ForgeRun game = reach(cardclash.forge.run.Phase.CARD_REWARD);
        int[] order = {book.itemTaken(game, options.get(2)), book.itemTaken(game, options.get(0))};
        assertThat(Drafters.priority(book, order).pick(game, options, new Rng(1)))
                .isEqualTo(options.get(2));
    }

    @Test
    void byValueTakesWhatScoresHighestAndTheFirstOfEquals() {
        ForgeRun game = reach(cardclash.forge.run.Phase.CARD_REWARD);
        int wanted = book.itemTaken(game, options.get(1));
        assertThat(Drafters.byValue(book, (copies, battle) -> copies[wanted]).pick(game, options, new Rng(1)))
                .isEqualTo(options.get(1));
        assertThat(Drafters.byValue(book, (copies, battle) -> 0).pick(game, options, new Rng(1)))
                .isEqualTo(options.get(0));
    }

    @Test
    void aDrafterThatWantsNoItemSkipsAndSpendsOnUpgrades() {
        Drafter<ForgeRun> lean =
                Drafters.byValue(book, (copies, battle) -> -IntStream.of(copies).sum());
        ForgeRun reward = reach(cardclash.forge.run.Phase.CARD_REWARD);
        assertThat(reward.describe(lean.pick(reward, options, new Rng(1)))).isEqualTo("Skip the card");
        ForgeRun shop = reach(cardclash.forge.run.Phase.SHOP);
        assertThat(shop.describe(lean.pick(shop, options, new Rng(1)))).startsWith("Upgrade");
    }
}
