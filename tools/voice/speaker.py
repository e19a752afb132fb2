"""Kokoro, which says the sentences."""

import json
import os
import re
import subprocess
import tarfile
from functools import cached_property
from pathlib import Path

import espeakng_loader
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from audio import RATE

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = "kokoro-js@1.2.1"
# The model gives each phoneme a whole number of frames, of this many samples each.
FRAME = 600
# A sentence's sound starts less than so many frames before its first phoneme is due.
AHEAD = 9
# The model adds part of a pause to the last phoneme, and that silence is as slow to make as speech.
LONGEST_PHONEME = 10
LAST_STOP = 5
# A shorter opening silence swallows the first sound, and a longer one gets a stray vowel.
OPENING = 17
# A sentence of fewer phonemes needs a lead-in.
SHORT = 13
# Tensors of the model: the durations, and frame by frame the phonemes, pitch and energy.
DURATIONS = "/encoder/Clip_output_0"
PLAN = ("/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0")

# Kokoro has one letter for each of these sounds, which eSpeak writes with two.
PAIRS = {"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y"}
PAIRS |= {"d^z": "ʣ", "d^ʒ": "ʤ", "t^s": "ʦ", "t^ʃ": "ʧ"}
ENGLISH = {"ə^l": "ᵊl", "ɚ": "əɹ", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "ɐ": "ə", "r": "ɹ", "ɾ": "T", "o": "ɔ", "ɹɹ": "ɹ"}


class Speaker:
    def __init__(self, cache: Path, voice: dict):
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        self.voice = voice
        self.espeak = EspeakBackend(
            voice["espeak"],
            preserve_punctuation=True,
            with_stress=True,
            tie="^",
            language_switch="remove-flags",
        )
        self.styles = load_styles(cache, voice["name"])
        self.letters = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())["model"]["vocab"]

    @cached_property
    def model(self) -> list[onnxruntime.InferenceSession]:
        return load_model()

    def phonemes(self, sentence: str) -> str:
        words = re.sub(r"\s+(?=[!?:;])", "", sentence.replace("’", "'")).strip("¡¿")
        for written, said in self.voice.get("respell", {}).items():
            words = re.sub(written, said, words)
        sounds = self.espeak.phonemize([words.rstrip(".!?…")])[0].strip()
        pairs = PAIRS | ENGLISH if self.voice["espeak"].startswith("en") else PAIRS
        for old, new in (pairs | {"^": "", "-": ""}).items():
            sounds = sounds.replace(old, new)
        # eSpeak leaves a small word such as "one" unstressed, even where it stands alone.
        if "ˈ" not in sounds:
            sounds = sounds.replace("ˌ", "ˈ")
        stop = words[-1] if words[-1] in "!?" else "."
        return "".join(letter for letter in sounds if letter in self.letters) + stop

    def say(self, sentence: str, speed: float, other_way: bool = False) -> np.ndarray:
        """A short sentence follows another, which is cut off: alone, it gets hiss or a stray vowel."""
        sounds = self.phonemes(sentence)
        # A long sentence is said alone, and a single word never. Between them, either may work.
        is_short = len(sounds) < SHORT and not (other_way and " " in sounds)
        before = f"{self.phonemes(self.voice['lead-in'])} " if is_short else ""
        speed *= 0.94 if other_way and not len(sounds) < SHORT else 1
        ids = [0, *(self.letters[letter] for letter in before + sounds), 0]
        least = np.ones((1, len(ids)), np.float32)
        most = least * LONGEST_PHONEME
        most[0, 0] = LONGEST_PHONEME if before else OPENING
        most[0, -2] = LAST_STOP
        if before:
            # The frames of the lead-in's last letters, its full stop and the space after it.
            pause = slice(len(before) + 1 - len(self.voice["pause"]), len(before) + 1)
            least[0, pause] = most[0, pause] = self.voice["pause"]
        encoder, decoder = self.model
        style = self.styles[len(ids) - 3]
        inputs = {"input_ids": [ids], "style": style, "least": least, "most": most}
        frames, *plan = encoder.run(None, inputs | {"speed": np.array([speed], np.float32)})
        start = max(0, int(frames.ravel()[: len(before) + 1].sum()) - AHEAD)
        # Making the sound takes nearly all the time, so what would be cut off is left out of it.
        # A single word comes out cleaner after the sound of its lead-in.
        first = start if (" " in sounds) != (other_way and is_short) else 0
        total = int(frames.sum())
        rates = [part.shape[-1] // total for part in plan]
        kept = [part[..., first * n : (total - LAST_STOP + 1) * n] for part, n in zip(plan, rates)]
        samples = decoder.run(None, dict(zip(PLAN, kept)) | {"style": style})[0][0]
        samples = samples[(start - first) * FRAME :]
        return samples[quietest(samples[: (AHEAD - 2) * FRAME]) :]


def quietest(samples: np.ndarray) -> int:
    span = RATE // 25
    return int(np.convolve(samples**2, np.ones(span), "valid").argmin()) + span // 2


def load_styles(cache: Path, name: str) -> np.ndarray:
    """A voice is one style for each length of text. The model's makers publish them on npm."""
    archive = cache / f"{VOICES.replace('@', '-')}.tgz"
    if not archive.exists():
        subprocess.run(["npm", "pack", "--silent", VOICES], cwd=cache, check=True)
    with tarfile.open(archive) as files:
        styles = files.extractfile(f"package/voices/{name}.bin").read()
    return np.frombuffer(styles, np.float32).reshape(-1, 1, 256)


def load_model() -> list[onnxruntime.InferenceSession]:
    """The model in two halves. The first takes limits on each phoneme's duration, and plans the speech."""
    model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    graph, make = model.graph, onnx.helper
    at = next(i for i, node in enumerate(graph.node) if DURATIONS in node.output)
    graph.node[at].output[0] = "predicted"
    graph.node.insert(at + 1, make.make_node("Max", ["predicted", "least"], ["lengthened"]))
    graph.node.insert(at + 2, make.make_node("Min", ["lengthened", "most"], [DURATIONS]))
    del graph.value_info[:]
    for name in ("least", "most", DURATIONS, *PLAN):
        graph.value_info.append(make.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
    extractor = onnx.utils.Extractor(model)
    halves = [
        extractor.extract_model(["input_ids", "style", "speed", "least", "most"], [DURATIONS, *PLAN]),
        extractor.extract_model([*PLAN, "style"], ["waveform"]),
    ]
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.intra_op_num_threads = os.cpu_count()
    return [onnxruntime.InferenceSession(half.SerializeToString(), options) for half in halves]
