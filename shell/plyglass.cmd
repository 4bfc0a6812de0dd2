@echo off
rem Runs Plyglass from a checkout on Windows. The script "plyglass" builds whatever is missing or stale, in the shell
rem that comes with Git, and the archive's launcher takes over from there.
setlocal DisableDelayedExpansion
git --version >nul 2>nul
if errorlevel 1 (
    echo plyglass: building needs Git for Windows, and there is no git on the PATH 1>&2
    exit /b 1
)
set "PLYGLASS_SCRIPT=%~dp0plyglass"
set "PLYGLASS_BUILD_ONLY=yes"
git -c "alias.plyglass-sh=!sh" plyglass-sh "%PLYGLASS_SCRIPT:\=/%" <nul
if errorlevel 1 exit /b 1
set "PLYGLASS_BUILD_ONLY="
set /p PLYGLASS_BUILD=<"%~dp0target\quick\launcher\current"
"%~dp0target\quick\launcher\%PLYGLASS_BUILD%\bin\plyglass.cmd" %*
