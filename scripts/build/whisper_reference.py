"""Write what the published whisper-tiny makes of one sound, for a test of our graphs.

Usage: python -m scripts.build.whisper_reference   (needs torch and transformers 4.57.1)
"""

import json
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from loudlib._audio.samples import RATE, read_sound
from loudlib._models.catalogue import known_model
from loudlib._models.whisper.tokenizer import read_tokenizer

FOLDER = Path(__file__).parents[2] / "tests/hearing/published"
_SAID = " The kangaroo has a yellow umbrella."
_LIKELIEST = 5
_PEAK = 1.25  # of the features, which is where ours brings every sound


def main() -> None:
    tiny = known_model("whisper-tiny")
    patterns = ["*.json", "*.txt", "model.safetensors"]
    source = Path(
        snapshot_download(tiny.repository, revision=tiny.revision, allow_patterns=patterns)
    )
    processor, tokens = (
        WhisperProcessor.from_pretrained(source),
        read_tokenizer(source / "tokenizer.json"),
    )
    model = WhisperForConditionalGeneration.from_pretrained(source)
    sound = read_sound(FOLDER / "sentence.flac")
    features = processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
    features += _PEAK - features.max()
    said = processor.tokenizer.encode(_SAID, add_special_tokens=False)
    with torch.no_grad():
        logits = model(features, decoder_input_ids=torch.tensor([[*tokens.prompt, *said]])).logits
    best = logits[0, len(tokens.prompt) - 1 :, tokens.outputs].log_softmax(-1).topk(_LIKELIEST)
    names = [*tokens.texts.values(), ""]
    reference = {
        "features": features[0, ::8, 20:120:10].double().round(decimals=3).tolist(),
        "tokens": [tokens.texts[token] for token in said],
        "next": [
            {names[n]: round(log_p, 3) for n, log_p in zip(*step, strict=True)}
            for step in zip(best.indices.tolist(), best.values.tolist(), strict=True)
        ],
    }
    (FOLDER / "whisper-tiny.json").write_text(json.dumps(reference) + "\n", "utf-8")


if __name__ == "__main__":
    main()
