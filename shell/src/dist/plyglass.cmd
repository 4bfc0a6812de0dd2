@echo off
rem Runs Plyglass. JAVA_HOME chooses the runtime, and PLYGLASS_JAVA_OPTS adds options for it.
setlocal
set "PLYGLASS_JAVA=java"
if defined JAVA_HOME set "PLYGLASS_JAVA=%JAVA_HOME%\bin\java"
rem The JVM refuses to start with two garbage collectors, so the one in jvm.options gives way to the user's.
set "PLYGLASS_COLLECTOR="
for %%O in (%PLYGLASS_JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS%) do (
    for %%G in (G1 Parallel Z Shenandoah Epsilon) do if "%%~O"=="-XX:+Use%%GGC" set "PLYGLASS_COLLECTOR=-XX:-UseSerialGC"
)
"%PLYGLASS_JAVA%" "@%~dp0..\lib\jvm.options" %PLYGLASS_COLLECTOR% %PLYGLASS_JAVA_OPTS% -cp "%~dp0..\lib\*" io.github.plyglass.shell.Main %*
exit /b %ERRORLEVEL%
