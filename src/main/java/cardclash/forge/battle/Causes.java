package cardclash.forge.battle;

import cardclash.core.game.Events;
import cardclash.core.pack.Kind;
import cardclash.core.playbook.Blows;
import cardclash.core.rule.Word;
import cardclash.forge.content.Card;
import cardclash.forge.content.ForgeVerb;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Relic;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells from one action's events what is behind each loss of HP, on either side. */
public final class Causes implements Events {
    private static final String FATIGUE = "Fatigue";

    private final Supplier<@Nullable Fight> fights;
    private final Blows out;
    /** What hurts the player unless something else has just been announced. */
    private String usual = FATIGUE;

    private @Nullable String announced;
    private String striker = "";
    private boolean burst;

    /** {@code fights} gives the fight that is on, which the action may itself begin. */
    public Causes(Supplier<@Nullable Fight> fights, Blows out) {
        this.fights = fights;
        this.out = out;
    }

    @Override
    public void emit(Kind kind, int source, int target, int amount) {
        Fight fight = Objects.requireNonNull(fights.get());
        switch ((ForgeEvent) kind) {
            case PLAY -> usual = "Your " + fight.card(source).name();
            case ATTACK -> announced = nameOf(fight, source);
            case MOVE -> announced = source == MoveKind.HEX.ordinal() ? nameOf(fight, target) + "'s hex" : null;
            case BACKLASH -> announced = nameOf(fight, source) + " hitting back";
            case RESHUFFLE -> announced = amount > 0 ? FATIGUE : null;
            case TURN_OVER -> announced = null;
            case DRAW, EXHAUST -> {
                Card card = fight.card(source);
                if (!(kind == ForgeEvent.DRAW ? card.whenDrawn() : card.whenExhausted()).isEmpty()) {
                    announce(card.name(), card.words());
                }
            }
            case RELIC -> {
                if (source == Loadout.ZONE) {
                    announce(fight.zone.name(), fight.zone.traits().words());
                } else {
                    Relic relic = fight.player.relics.get(source).relic();
                    announce(relic.name(), relic.traits(1).words());
                }
            }
            case HURT -> {
                out.taken(announced == null ? usual : announced, amount);
                announced = null;
            }
            case RESOLVE -> striker = fight.card(source).name();
            case BURST -> burst = true;
            case BLEED -> out.dealt("Bleed", amount);
            case HIT -> out.dealt(fight.striking ? striker : burst ? "Forge Burst" : "extra damage", source);
            default -> {}
        }
    }

    private void announce(String name, List<Word> words) {
        if (words.contains(ForgeVerb.LOSE_HP) || words.contains(ForgeVerb.SACRIFICE)) {
            announced = name;
        }
    }

    public static String nameOf(Fight fight, int key) {
        for (Foe foe : fight.foes) {
            if (foe.key == key) {
                return foe.enemy.name();
            }
        }
        throw new IllegalArgumentException("No enemy has the key " + key);
    }
}
