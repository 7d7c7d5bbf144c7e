"""A disk that fills on demand, on any system. A real one is filled in party/abuse.py."""

import errno
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch


class FullDisk(ExitStack):
    """While `full`, no file can be made under `folder`, and an append is torn."""

    def __init__(self, folder):
        super().__init__()
        self.full, self._folder = False, Path(folder)

    def __enter__(self):
        make, open_ = tempfile.mkstemp, Path.open

        def refuse(path, torn=b""):
            if self.full and Path(path).is_relative_to(self._folder):
                if torn:
                    with open_(path, "r+b") as file:
                        content = file.read()
                        file.write(torn * content.endswith(b"\n"))
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        def mkstemp(**where):
            refuse(where.get("dir") or "")
            return make(**where)

        def opened(path, mode="r", *rest, **named):
            if "+" in mode:
                refuse(path, b'{"type":"ti')
            return open_(path, mode, *rest, **named)

        self.enter_context(patch.object(tempfile, "mkstemp", mkstemp))
        self.enter_context(patch.object(Path, "open", opened))
        return self
