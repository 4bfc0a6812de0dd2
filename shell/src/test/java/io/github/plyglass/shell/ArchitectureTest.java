package io.github.plyglass.shell;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SHELL = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.github.plyglass.(**)").should().beFreeOfCycles().check(SHELL);
    }

    @Test
    void onlyTheReplUsesTheLineEditor() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..shell.repl")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jline.reader..")
                .check(SHELL);
    }
}
