@echo off
rem Double-click to play. Gets uv, which gets a Python and runs scripts\play.py with it.
setlocal DisableDelayedExpansion
title loudlib
pushd "%~dp0"
set "status=1"
set "problem=Unpack the download first: right-click it, choose Extract All, and start from there."
if not exist scripts\uv.txt goto fail
for /f "eol=# tokens=1,2" %%a in (scripts\uv.txt) do set "pinned-%%a=%%b"
set "uv=.uv\uv-%pinned-version%.exe"
if exist %uv% goto play

rem Windows' own curl, tar and certutil: another tar on the PATH may not read a zip.
set "tools=%SystemRoot%\System32"
set "problem=The game needs 64-bit Windows 10 or 11, with its updates."
if not exist "%tools%\curl.exe" goto fail
set "part=.uv\part-%RANDOM%"
set "problem=Nothing can be saved in this folder. Move it to your own files."
rem Two windows that open in the same second draw the same random number.
mkdir %part% 2>nul
if errorlevel 1 set "part=%part%-2"
if not exist %part% mkdir %part%
if not exist %part% goto fail
echo Setting up the game. This needs the internet and a few minutes, this once. 1>&2
if not defined LOUDLIB_UV_URL set "LOUDLIB_UV_URL=https://github.com/astral-sh/uv/releases/download"
set "problem=The installer could not be downloaded. Check the internet connection, and start again."
"%tools%\curl.exe" --fail --location --progress-bar --connect-timeout 30 --speed-time 60 --output %part%\uv.zip "%LOUDLIB_UV_URL%/%pinned-version%/uv-x86_64-pc-windows-msvc.zip"
if errorlevel 1 goto discard
set "problem=The download was not the installer that was expected, so it was not run. Try another network."
"%tools%\tar.exe" -xf %part%\uv.zip -C %part% uv.exe
"%tools%\certutil.exe" -hashfile %part%\uv.exe SHA256 >%part%\hash.txt
"%tools%\find.exe" "%pinned-x86_64-pc-windows-msvc%" %part%\hash.txt >nul
if errorlevel 1 goto discard
move /y %part%\uv.exe %uv% >nul
rmdir /s /q %part%

:play
set "LOUDLIB_UV=%CD%\%uv%"
%uv% run --isolated --no-project --system-certs --managed-python --python %pinned-python% scripts\play.py %*
set "status=%errorlevel%"
if %status% equ 0 exit /b 0
if %status% equ 130 exit /b 130
set "problem=The game stopped: the lines above say why. Its first start needs the internet."
goto fail

:discard
rmdir /s /q %part%
:fail
echo. 1>&2
echo %problem% 1>&2
pause 1>&2
exit /b %status%
