"""Whatever a file holds, the reader gives a sound category or one line that names the file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loudlib._lists.reader import read_list
from loudlib._system.trouble import Trouble
from loudlib._words.plurals import key

PIECES = [
    *'\n\n\n\r\t ,,;|""\'=/#()[]-.:*•“”é\ufeff\0',
    *("fig", "figs", "the", "7", "1.", "answer", "also", "notes", "everyday", "yes", "[unk]"),
    *("# title:", "# format:", "# includes:", "[everyday]", "sep=", "'''", "½", "٣", "ß"),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60)
ENCODINGS = st.sampled_from(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"])
FILES = st.binary(max_size=60) | st.builds(str.encode, TEXTS, ENCODINGS, st.just("replace"))


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(content=FILES)
def test_any_bytes(tmp_path_factory, name, content):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content)
    try:
        category = read_list(path)
    except Trouble as trouble:
        assert str(trouble).startswith(str(path))
        assert "\n" not in str(trouble)
        return
    keys = [known for answer in category.answers for known in set(map(key, answer.forms))]
    assert category.title
    assert all(answer.forms for answer in category.answers)
    assert all(keys)
    assert len(keys) == len(set(keys))
