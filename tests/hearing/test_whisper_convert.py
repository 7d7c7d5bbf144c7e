import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from loudlib._audio.samples import read_sound
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.opening import open_engine
from loudlib._hearing.whisper.engine import WhisperEngine
from loudlib._hearing.whisper.features import log_mel
from loudlib._hearing.whisper.network import Network
from loudlib._hearing.whisper.tokens import Tokens
from loudlib._models import store
from loudlib._models.catalogue import known_model
from loudlib._models.host import Terminal
from loudlib._models.whisper import checkpoint
from loudlib._models.whisper.convert import convert, is_prepared
from loudlib._system.trouble import Trouble
from tests.toy_whisper import WIDTH, write_toy

HERE = Path(__file__).parent
SENTENCE = read_sound(HERE / "published/sentence.flac")


def probabilities(folder, said, frames=0):
    """Of every token, after the prompt and after each of those said."""
    tokens, tree = Tokens(folder), Network(folder).encode(log_mel(SENTENCE, 80, frames))
    rows = [tree.plant(tokens.prompt, [tokens.transcribe])]
    rows += [tree.grow([len(tree) - 1], [tokens.texts.index(text)]) for text in said]
    return [dict(zip([*tokens.texts, ""], np.exp(row[0]).tolist(), strict=True)) for row in rows]


@pytest.fixture(scope="module")
def reference():
    """What Transformers made of the sentence: see scripts/build/whisper_reference.py."""
    return json.loads((HERE / "published/whisper-tiny.json").read_text())


@pytest.fixture
def toy(tmp_path):
    return write_toy(tmp_path / "toy")


def test_our_features_are_those_of_the_published_model(reference):
    ours = log_mel(SENTENCE, 80)[::8, 20:120:10]
    assert ours == pytest.approx(np.array(reference["features"]), abs=0.002)


def test_our_graphs_agree_with_the_published_model(reference):
    folder = store.fetch(known_model("whisper-tiny"), Terminal())
    rows = probabilities(folder, reference["tokens"], frames=3000)
    for ours, theirs in zip(rows, reference["next"], strict=True):
        expected = {text: np.exp(log_p) for text, log_p in theirs.items()}
        assert {text: ours[text] for text in theirs} == pytest.approx(expected, abs=0.1)


def test_a_model_without_an_adapter_still_hears(speak):
    engine = open_engine(model=Path("whisper-tiny"))
    engine.listen_for(Vocabulary(answers=("elephant", "crocodile")))
    heard = engine.feed(np.pad(speak("elephant"), 8000)) + engine.flush()
    assert [(each.text, each.listed) for each in heard] == [("elephant", True)]


@pytest.mark.parametrize("fits", [True, False])
def test_an_adapter_is_merged_into_its_own_model_alone(toy, tmp_path, monkeypatch, fits):
    layer = "encoder.layers.0.fc1"
    adapter = {f"{layer}.up": np.ones((96, 2)), f"{layer}.down": np.ones((2, WIDTH))}
    adapter[checkpoint.FINGERPRINT] = toy[checkpoint.FINGERPRINT] + (not fits)
    save_file(adapter, tmp_path / "toy.safetensors")
    monkeypatch.setattr(checkpoint, "ADAPTERS", tmp_path)
    merged = checkpoint.adapted(checkpoint.read_snapshot(tmp_path / "toy"))
    assert merged.shape.adapter == "toy" * fits
    assert merged.weights(f"{layer}.weight") == pytest.approx(toy[f"{layer}.weight"] + 2 * fits)
    assert merged.weights(f"{layer}.bias") == pytest.approx(toy[f"{layer}.bias"])


def test_a_snapshot_without_weights_is_named(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(Trouble, match=r"no model\.safetensors"):
        convert(tmp_path, tmp_path / "prepared")


def test_a_damaged_snapshot_gets_one_line_and_leaves_nothing_that_looks_prepared(tmp_path):
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        (tmp_path / name).write_text("not\nwhat it should be")
    with pytest.raises(Trouble, match=r"^[^\n]*damaged[^\n]*$"):
        convert(tmp_path, tmp_path / "prepared")
    assert not is_prepared(tmp_path / "prepared")


def test_a_folder_with_files_missing_is_refused(whisper_engine, tmp_path):
    assert is_prepared(whisper_engine.folder)
    shutil.copy(whisper_engine.folder / "prepared.json", tmp_path)
    with pytest.raises(Trouble, match="incomplete"):
        WhisperEngine(tmp_path)


@pytest.mark.parametrize("receipt", ["", "[]", json.dumps({"format": 0, "sizes": {}})])
def test_an_old_or_broken_receipt_is_not_prepared(tmp_path, receipt):
    (tmp_path / "prepared.json").write_text(receipt)
    assert not is_prepared(tmp_path)


def test_a_converted_folder_can_be_named_as_the_model(whisper_engine):
    assert open_engine(model=whisper_engine.folder).name == "whisper"
