package cardclash.lab;

import cardclash.auto.Auto;
import cardclash.auto.Hero;
import cardclash.core.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Who the bots play as in Auto Battler. */
final class HeroOption {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--hero",
            paramLabel = "H",
            description = "Auto Battler's hero (default: the three leaders in turn).")
    @Nullable
    String heroId;

    /** The first actions that games take in turn; none in a mode without heroes. */
    List<Integer> openings(Mode<?> mode) {
        if (mode instanceof Auto auto) {
            List<Hero> heroes = heroId == null
                    ? auto.leaders()
                    : List.of(new Registry<>("hero", auto.content().heroes(), Hero::id).get(heroId, command));
            return heroes.stream().map(hero -> auto.pickHero(hero.id())).toList();
        }
        if (heroId != null) {
            throw new CommandLine.ParameterException(
                    command.commandLine(), "--hero needs --mode auto: " + mode.id() + " has no heroes.");
        }
        return List.of();
    }
}
