"""Runs a command and prints its seconds, processor seconds, peak megabytes and exit code. Its output goes to a file.

    python -S stopwatch.py OUTPUT COMMAND...

This is a process of its own because a child's peak memory is never less than what its parent held at the fork.
"""

import os
import sys
import time

output = os.open(sys.argv[1], os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
start = time.perf_counter()
child = os.posix_spawn(
    sys.argv[2], sys.argv[2:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, output, stream) for stream in (1, 2)]
)
_, status, usage = os.wait4(child, 0)
seconds = time.perf_counter() - start
megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(seconds, usage.ru_utime + usage.ru_stime, megabytes, os.waitstatus_to_exitcode(status))
