package io.github.plyglass.impl.platform;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Exempts code from the build's check against Android API 26. Rules, files and search must still work there, so the
 * code must be outside them, or its caller must carry on without it.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface NotOnAndroid {
    /** Says why Android can do without it. */
    String value();
}
