"""Seconds of processor time to open a long list of made-up answers, in several formats."""

import argparse
import io
import json
import random
import tempfile
import time
from pathlib import Path

import openpyxl

from loudlib._lists.clean_list import clean_list
from loudlib._lists.library import Library
from loudlib._lists.reader import read
from loudlib._words.language import common_words
from loudlib._words.plurals import key, stem
from loudlib._words.spelling import words


def files(answers: list[str]) -> dict[str, bytes]:
    book = openpyxl.Workbook()
    for answer in ["Word", *answers]:
        book.active.append([answer])
    book.save(workbook := io.BytesIO())
    lines = "\n".join(answers).encode()
    return {
        "lines.txt": lines,
        "clean.txt": clean_list(read(Path("lines.txt"), lines)).as_bytes(),
        "table.csv": "\n".join(["Word,Score", *(f"{answer},1" for answer in answers)]).encode(),
        "array.json": json.dumps(answers).encode(),
        "workbook.xlsx": workbook.getvalue(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=30_000)
    chance, known = random.Random(0), sorted(common_words())
    answers = [" ".join(chance.sample(known, 2)) for _ in range(parser.parse_args().answers)]
    print("file           answers  read  with other names")
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files(answers).items():
            (path := Path(folder) / name).write_bytes(data)
            for cached in (words, stem, key):
                cached.cache_clear()
            library, start = Library(dropped_in=False), time.process_time()
            id = library.add(path, read(path))
            shown = time.process_time() - start
            count = len(library.get(id).answers)
            print(f"{name:14} {count:7} {shown:5.1f} {time.process_time() - start:5.1f}")


if __name__ == "__main__":
    main()
