package io.github.plyglass.impl;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.platform.Resources;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "io.github.plyglass.";
    private static final JavaClasses IMPL = new ClassFileImporter()
            .importUrl(
                    PlyglassProvider.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesHaveNoCycles() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(IMPL);
    }

    /** The manual's picture of the architecture shows these layers. A package that is not named is in the top one. */
    @Test
    void noLayerUsesOneAboveIt() {
        String[] basics = packages("platform io chess endings classical neural syzygy time config");
        String[] search = packages("driver alphabeta");
        String[] files = packages("format tactics chances");
        String[] inside = packages("visit tree picture debug check");
        String[] searchers = packages("rating searcher protocol");
        usesOnly(basics);
        usesOnly(search, basics);
        usesOnly(files, basics);
        usesOnly(inside, search, files, basics);
        usesOnly(searchers, inside, search, files, basics);
    }

    private static String[] packages(String names) {
        return Stream.of(names.split(" "))
                .map(name -> ROOT + "impl." + name + "..")
                .toArray(String[]::new);
    }

    private static void usesOnly(String[] layer, String[]... below) {
        String[] allowed = Stream.concat(Stream.of(layer), Stream.of(below).flatMap(Stream::of))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAnyPackage(layer)
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "impl..").and(resideOutsideOfPackages(allowed)))
                .check(IMPL);
    }

    @Test
    void resourcesAreFoundWhereverAShrinkerMovesTheClasses() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Resources.class)
                .should()
                .accessTargetWhere(target(nameMatching("getResource.*")))
                .check(IMPL);
    }

    /** Animal Sniffer ignores these classes, since Android's compiler rewrites most of their newer methods. */
    @Test
    void noMethodIsUsedThatAndroidLacks() {
        Pattern lacking = Pattern.compile("java\\.lang\\.Math\\.fma.*|java\\.util\\.(List|Set)\\.toArray.*IntFunction.*"
                + "|java\\.lang\\.String\\.(lines|formatted|indent|stripIndent|translateEscapes|transform|describeConstable"
                + "|resolveConstantDesc)\\(.*");
        JavaClasses api = new ClassFileImporter()
                .importUrl(Position.class.getProtectionDomain().getCodeSource().getLocation());
        for (JavaClasses module : List.of(api, IMPL)) {
            noClasses()
                    .should()
                    .accessTargetWhere(describe(
                            "Android API 26 lacks it",
                            access -> lacking.matcher(access.getTarget().getFullName())
                                    .matches()))
                    .check(module);
        }
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(IMPL);
    }
}
