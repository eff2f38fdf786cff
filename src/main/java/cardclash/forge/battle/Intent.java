package cardclash.forge.battle;

import cardclash.forge.content.MoveKind;
import org.jspecify.annotations.Nullable;

/**
 * What an enemy will do if the turn ends now.
 *
 * @param value its move's final number
 * @param baseAttack its attack scaled to the floor, before any bonus
 * @param charging whether its next round brings a far bigger attack
 * @param woundUp the move that its pattern is building up to, if any
 */
public record Intent(
        MoveKind kind,
        int value,
        int baseAttack,
        boolean frozen,
        boolean charging,
        @Nullable Coming woundUp) {
    /** A move that is so many rounds away, with its number as things stand. */
    public record Coming(MoveKind kind, int value, int rounds) {}

    public boolean attack() {
        return kind == MoveKind.ATTACK;
    }
}
