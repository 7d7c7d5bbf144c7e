"""What a process takes of the machine."""

import re
from pathlib import Path


def memory_mb(process: int | str = "self") -> int:
    """Resident memory, mapped model files included. It is 0 on systems other than Linux."""
    status = Path(f"/proc/{process}/status")
    found = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    return round(int(found[1]) * 1024 / 1e6) if found else 0
