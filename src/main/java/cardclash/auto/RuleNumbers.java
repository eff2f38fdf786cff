package cardclash.auto;

import cardclash.core.old.Dials;

/** Finds the numbers in a written rule. Each is named after the word that begins its clause. */
final class RuleNumbers {
    private RuleNumbers() {}

    static String rewrite(String id, String rule, Dials dials) {
        StringBuilder out = new StringBuilder();
        String name = "";
        String previous = "";
        int lastNumber = 0;
        for (int at = 0; at < rule.length(); ) {
            int end = endOfWord(rule, at);
            String word = rule.substring(at, end);
            at = end;
            if (isNumber(word)) {
                int written = Integer.parseInt(word);
                int least = previous.equals(".")
                        ? lastNumber
                        : previous.equals("every") || previous.equals("per") ? 1 : written < 0 ? -Dials.MOST : 0;
                boolean perWin = rule.startsWith(" per n", at)
                        && endOfWord(rule, at + " per ".length()) == at + " per n".length();
                lastNumber = dials.number(
                        id, name + (previous.equals(".") ? "Max" : perWin ? "PerWin" : ""), written, least);
                out.append(lastNumber);
            } else {
                name = nameAfter(name, word);
                out.append(word);
            }
            previous = word.equals(" ") ? previous : word;
        }
        return out.toString();
    }

    private static String nameAfter(String name, String word) {
        return switch (word) {
            case ";", ",", ":", "(", "else" -> "";
            case "if" -> "threshold";
            case "every" -> word;
            case "me" -> name.isEmpty() ? "self" : name;
            case "foe", " ", "." -> name;
            default -> {
                String noun = word.equals("dmg") ? "damage" : word;
                yield name.isEmpty()
                        ? Dials.camelCase(noun)
                        : name.equals("self") || name.equals("set") ? Dials.camelCase(name + " " + noun) : name;
            }
        };
    }

    /** A word is a run of letters, digits and hyphens, or any other single character. */
    private static int endOfWord(String rule, int start) {
        int end = start;
        while (end < rule.length() && (Character.isLetterOrDigit(rule.charAt(end)) || rule.charAt(end) == '-')) {
            end++;
        }
        return Math.max(end, start + 1);
    }

    private static boolean isNumber(String word) {
        return word.charAt(0) == '-' || Character.isDigit(word.charAt(0));
    }
}
