package cardclash;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("cardclash");
    private static final String RULES = "core classic forge auto";
    private static final String BROWSER = RULES + " store bots editor web";

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "cardclash." + name + "..")
                .toArray(String[]::new);
    }

    /** Matches calls and method references by "owner.method". */
    private static DescribedPredicate<JavaAccess<?>> uses(String pattern) {
        return DescribedPredicate.describe(
                pattern, access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(pattern));
    }

    @ParameterizedTest(name = "{0} may use {1}")
    @CsvSource({
        "core, core",
        "classic, core",
        "forge, core",
        "auto, core",
        "store, core",
        "bots, core",
        "editor, core store",
        "site, core store",
        "lab, core classic forge auto store bots",
        "web.dom, core store",
        "web.backdrop, core web.dom",
        "web.widgets, core store web.dom",
        "web.coach, core store",
        "web.worker, core classic forge auto store bots web.dom web.coach",
        "web.review, core store web.dom web.coach",
        "web.panels, core store web.dom web.widgets web.coach",
        "web.shell, core store web.dom web.widgets web.coach web.panels",
        "web.workshop, core classic forge auto store bots editor web.dom web.widgets web.coach web.classic web.forge.cards web.auto.cards",
        "web.playback, core web.dom web.shell",
        "web.classic, core classic store web.dom web.widgets web.shell web.playback",
        "web.forge, core forge store web.dom web.widgets web.shell web.playback",
        "web.auto, core auto store web.dom web.widgets web.shell web.playback"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(name))
                .should()
                .dependOnClassesThat(
                        resideInAPackage("cardclash..").and(resideOutsideOfPackages(packages(name + " " + allowed))))
                .allowEmptyShould(true)
                .check(MAIN);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("cardclash.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void everyClassIsInAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(
                        packages(
                                RULES
                                        + " store bots editor lab site web.workshop web.dom web.widgets web.shell web.coach web.worker web.panels web.review web.backdrop web.playback web.classic web.forge web.auto"))
                .check(MAIN);
    }

    @Test
    void theShellsClassesFormNoCycle() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return type.getPackageName().equals("cardclash.web.shell")
                                ? SliceIdentifier.of(type.getName().split("\\$", -1)[0])
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the shell's classes";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void onlyThePageAndItsBuildTouchTeaVm() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("web site"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(MAIN);
    }

    @Test
    void onlyTheLabUsesPicocliAndGson() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("lab"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "com.google.gson..")
                .check(MAIN);
    }

    @Test
    void rulesUseNoClockHashOrderOrForeignChance() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(RULES))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\..*|java\\..*Random.*|java\\.util\\.(Date|Calendar|UUID|(Identity|Weak)?Hash(Map|Set|table))")
                .orShould()
                .accessTargetWhere(
                        uses(
                                "java.lang.System.(currentTimeMillis|nanoTime)|java.lang.(Strict)?Math.random|java.util.Collections.shuffle|java.util.(Set|Map).(of|ofEntries|copyOf)"))
                .check(MAIN);
    }

    @Test
    void rulesKeepNoLongsOrFractions() {
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(packages(RULES))
                .and()
                .doNotHaveName("serialVersionUID")
                .should()
                .haveRawType(DescribedPredicate.<JavaClass>describe(
                        "long, float or double",
                        type -> type.getBaseComponentType().getSimpleName().matches("(?i)long|float|double")))
                .check(MAIN);
    }

    @Test
    void rulesKeepNoMutableStatics() {
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(packages(RULES))
                .and()
                .areNotFinal()
                .should()
                .beStatic()
                .check(MAIN);
    }

    @Test
    void browserCodeWritesNoHtmlAndAvoidsHeavyLibraries() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(BROWSER))
                .should()
                .accessTargetWhere(
                        uses(
                                ".*\\.(setInnerHTML|setOuterHTML|insertAdjacentHTML)|java.lang.String.(format|formatted|split|matches|replaceAll|replaceFirst)"))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.util.regex..")
                .check(MAIN);
    }
}
