"""An outside bot that fires along the rows, and misbehaves as its first argument says.

It leaves an empty file named for each process that it runs as or starts, in pids/.
"""

import os
import pathlib
import signal
import subprocess
import sys
import time

habit = sys.argv[1]
pids = pathlib.Path("pids")
pids.mkdir(exist_ok=True)
if habit in ("hang", "die", "linger"):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    (pids / str(subprocess.Popen(["sleep", "600"]).pid)).touch()
(pids / str(os.getpid())).touch()


def fire(shot):
    if shot == 2:
        if habit == "hang":
            pathlib.Path("hanging").touch()
            time.sleep(600)
        if habit == "die":
            raise RuntimeError("lost the \x1b[2Jplot")
        if habit == "twice":
            return "A1"
        while habit == "flood":
            sys.stdout.write("A1\n" * 1000)
        while habit == "ramble":
            sys.stdout.write("A1 " * 1000)
    if habit == "mutter":
        sys.stderr.write("thinking\n" * 20000)
    return f"{chr(ord('A') + shot % 10)}{shot // 10 + 1}"


shots = 0
for line in sys.stdin:
    command = line.split()[0]
    if command == "quit":
        pathlib.Path("said-quit").touch()
        break
    shots = 0 if command == "new" else shots + (command == "result")
    shrug = "no" if habit == "sulk" and command == "reveal" else "error unknown"
    print(fire(shots) if command == "fire" else shrug, flush=True)
if habit == "linger":
    time.sleep(600)
