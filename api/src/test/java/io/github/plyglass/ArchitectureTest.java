package io.github.plyglass;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.plyglass.chess.Position;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "io.github.plyglass.";
    private static final String SPI = ROOT + "spi";
    private static final List<String> ORDER =
            List.of("chess", "eval", "time", "format", "games", "tree", "search", "play", "puzzles");
    private static final JavaClasses API = new ClassFileImporter()
            .importUrl(Position.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesHaveNoCycles() {
        // The providers name the types that they make, and those types call them.
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(API.that(resideOutsideOfPackage(SPI)));
    }

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        String[] packages = ORDER.stream().map(name -> ROOT + name).toArray(String[]::new);
        assertThat(API)
                .allMatch(type ->
                        type.getPackageName().equals(SPI) || List.of(packages).contains(type.getPackageName()));
        for (int i = 1; i < packages.length; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(Arrays.copyOf(packages, i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(packages[i])
                    .check(API);
        }
    }

    @Test
    void noRecordIsPublic() {
        noClasses().that().arePublic().should().beRecords().check(API);
    }
}
