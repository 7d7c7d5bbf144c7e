"""Runs under Wine as the curl, tar, certutil or espeak-ng that it lacks, as far as we use each."""

import hashlib
import json
import os
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

NAMES = ("curl", "tar", "certutil", "espeak-ng")

if __name__ == "__main__":
    match [Path(sys.argv[0]).stem, *sys.argv[1:]]:
        case ["curl", *_, "--output", file, url]:
            Path(file).write_bytes(urlopen(url).read())
        case ["tar", "-xf", archive, "-C", folder, member]:
            zipfile.ZipFile(archive).extract(member, folder)
        case ["certutil", "-hashfile", file, "SHA256"]:
            print(f"SHA256 hash of {file}:\n{hashlib.sha256(Path(file).read_bytes()).hexdigest()}")
        case ["espeak-ng", *options, "-w", file, "--", text]:
            asked = json.dumps([*options, "--", text]).encode()
            Path(file).write_bytes(urlopen(os.environ["LOUDLIB_UV_URL"], asked).read())
        case other:
            sys.exit(f"Nothing stands in for {other}.")
