"""A Whisper model's files, as Hugging Face publishes them."""

import os
from pathlib import Path

import huggingface_hub

from loudlib._folders import shipped
from loudlib._hearing.models.catalogue import KnownModel
from loudlib._trouble import Trouble


def local_snapshot(model: KnownModel) -> Path | None:
    """A copy put in models/ by hand, or one that another program has downloaded."""
    folders = [shipped("models") / model.name]
    cached = huggingface_hub.try_to_load_from_cache(
        model.repository, "model.safetensors", revision=model.revision
    )
    if isinstance(cached, str):
        folders.append(Path(cached).parent)
    return next((folder for folder in folders if model.is_in(folder)), None)


def download_snapshot(model: KnownModel, folder: Path) -> Path:
    huggingface_hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    for name in model.sha256:
        try:
            huggingface_hub.hf_hub_download(
                model.repository,
                name,
                revision=model.revision,
                local_dir=folder,
                endpoint=os.environ.get("HF_ENDPOINT"),
                token=False,
            )
        except Exception as error:  # the client lets its transports' own errors through
            cause = getattr(error, "strerror", None) or "huggingface.co did not send it"
            raise Trouble(
                f"Cannot download the Whisper model: {cause}. "
                "Try again when online, or name a model's folder with --model."
            ) from error
    if not model.is_in(folder):
        raise Trouble("Cannot download the Whisper model: a file has the wrong hash.")
    return folder
