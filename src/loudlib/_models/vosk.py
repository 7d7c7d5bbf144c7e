"""A Vosk model's files, and the zip that they come in."""

import zipfile
from pathlib import Path

from loudlib._system.trouble import Trouble


def lacking(folder: Path) -> list[str]:
    """The files that `folder` needs before libvosk can be asked to load it."""
    needed = ["am/final.mdl", "conf/mfcc.conf", "conf/model.conf"]
    if not is_static(folder):
        needed += ["graph/HCLr.fst", "graph/Gr.fst"]
    return [name for name in needed if not (folder / name).is_file()]


def is_static(folder: Path) -> bool:
    """The big models come with one fixed graph, and ignore a grammar."""
    return (folder / "graph/HCLG.fst").is_file()


def unpack(archive: Path, folder: Path) -> Path:
    """The one folder that the archive holds."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                if not (folder / name).resolve().is_relative_to(folder.resolve()):
                    raise Trouble(f"Refusing {archive.name}: {name!r} lies outside its folder.")
            zipped.extractall(folder)
    except zipfile.BadZipFile as error:
        raise Trouble(f"Cannot unpack {archive.name}: {error}.") from error
    inside = list(folder.glob("*"))
    model = inside[0] if len(inside) == 1 else folder
    if missing := lacking(model):
        raise Trouble(f"{archive.name} is not a Vosk model: it has no {missing[0]}.")
    return model
