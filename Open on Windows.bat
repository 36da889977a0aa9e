@echo off
rem Double-click this on Windows to open trapprint in your browser.
setlocal
title trapprint
set "PYTHON="
for %%P in ("py -3" "python") do (
  if not defined PYTHON %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "PYTHON=%%~P"
)
if not defined PYTHON (
  echo trapprint needs Python 3.11 or later. Install it from python.org, then double-click this again.
  goto stop
)
if not exist "%~dp0run.py" (
  echo Unzip the download first: right-click it and choose Extract All. Then double-click this in the new folder.
  goto stop
)
if not exist "%~dp0my-decks" mkdir "%~dp0my-decks"
pushd "%~dp0my-decks" || goto stop
echo Keep this window open while you use the page. Close it to stop trapprint.
%PYTHON% "%~dp0run.py" preview %* && exit /b 0
:stop
pause
exit /b 1
