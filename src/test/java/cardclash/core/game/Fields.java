package cardclash.core.game;

import cardclash.core.data.IntList;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Compares two games by reflection, so that a field is checked from the day on which it is added. */
final class Fields {
    private final Set<String> ignored;
    private final List<String> found = new ArrayList<>();

    private Fields(Set<String> ignored) {
        this.ignored = ignored;
    }

    /** The path to each difference, with both values. Fields to ignore are named as "Class.field". */
    static List<String> differing(Object one, Object other, Set<String> ignored) {
        Fields fields = new Fields(ignored);
        fields.compare(one.getClass().getSimpleName(), one, other);
        return fields.found;
    }

    @SuppressWarnings("ReferenceEquality") // Content is shared, and need not be searched.
    private void compare(String path, Object one, Object other) {
        if (one == other) return;
        if (one instanceof List<?> list && other instanceof List<?> otherList) {
            compare(path, list.toArray(), otherList.toArray());
        } else if (one instanceof IntList list && other instanceof IntList otherList) {
            compare(path, list.toArray(), otherList.toArray());
        } else if (one instanceof Piles piles && other instanceof Piles otherPiles) {
            compare(path, cardsIn(piles), cardsIn(otherPiles));
        } else if (one == null || other == null || one.getClass() != other.getClass()) {
            expectEqual(path, one, other);
        } else if (one.getClass().isArray()) {
            expectEqual(path + ".size", Array.getLength(one), Array.getLength(other));
            for (int i = 0; i < Math.min(Array.getLength(one), Array.getLength(other)); i++) {
                compare(path + "[" + i + "]", Array.get(one, i), Array.get(other, i));
            }
        } else if (one instanceof Enum || !isOurs(one.getClass())) {
            expectEqual(path, one, other);
        } else {
            compareFields(path, one, other);
        }
    }

    /** What lies past a pile's top is spare room, and no part of the game. */
    private static List<String> cardsIn(Piles piles) {
        List<String> cards = new ArrayList<>();
        for (int pile = 0; cards.size() < piles.cards(); pile++) {
            for (int i = 0; i < piles.size(pile); i++) {
                cards.add(piles.get(pile, i) + " in pile " + pile);
            }
        }
        return cards;
    }

    private void compareFields(String path, Object one, Object other) {
        for (Class<?> type = one.getClass(); isOurs(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !ignored.contains(type.getSimpleName() + "." + field.getName())) {
                    compare(path + "." + field.getName(), read(field, one), read(field, other));
                }
            }
        }
    }

    private void expectEqual(String path, Object one, Object other) {
        if (!Objects.equals(one, other)) found.add(path + ": " + one + " became " + other);
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("cardclash.");
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new LinkageError(field.toString(), refused);
        }
    }
}
