# Rules for ProGuard and R8.

# The API finds the implementation through META-INF/services, which names both.
-keepnames interface io.github.plyglass.spi.Provider
-keep class io.github.plyglass.impl.PlyglassProvider { public <init>(); }

# VectorApi loads the kernels by name, where the JVM has the Vector API, and must stay in their package.
-keep class io.github.plyglass.impl.neural.VectorApi { *; }
-keep class io.github.plyglass.impl.neural.VectorKernels { <init>(); }

# EnumSet and EnumMap call values() by reflection.
-keepclassmembers enum io.github.plyglass.** { public static **[] values(); }

# These are optional, or missing on Android, and the library does without them.
-dontwarn jdk.incubator.vector.**
-dontwarn java.lang.management.**
-dontwarn java.lang.Module
-dontwarn java.lang.ProcessHandle
-dontwarn org.jspecify.annotations.**
