"""What a process takes of the machine."""

import os
import re
from contextlib import suppress
from pathlib import Path


def memory_mb(process: int | str = "self") -> int:
    """Resident memory, mapped model files included. It is 0 on systems other than Linux."""
    status = Path(f"/proc/{process}/status")
    found = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    return round(int(found[1]) * 1024 / 1e6) if found else 0


def processor_seconds(process: int) -> float:
    """Spent so far by a process and its living children. Linux only."""
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it has ended
            fields = stat.read_text().rpartition(")")[2].split()
            if str(process) in (stat.parent.name, fields[1]):
                ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")
