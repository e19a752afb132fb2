"""Compares what Whisper wrote with what the clips say."""

import re
from typing import Callable

import jiwer
from num2words import num2words


def words_of(text: str, language: str) -> list[str]:
    spelled = re.sub(r"\d+", lambda digits: f" {num2words(digits[0], lang=language)} ", text)
    return re.findall(r"\w+'?", spelled.lower().replace("’", "'"))


def missed_words(
    sentences: list[str], heard: str, language: str, sounds_of: Callable[[str], str]
) -> list[list[str]]:
    """For each sentence, its words that were not heard. Another spelling of the same sounds counts as heard."""
    owned = [(at, word) for at, text in enumerate(sentences) for word in words_of(text, language)]
    said, written = [word for _, word in owned], words_of(heard, language)
    chunks = jiwer.process_words(" ".join(said), " ".join(written) or "-").alignments[0]
    sounds = lambda words: re.sub(r"[ˈˌ .]", "", sounds_of(" ".join(words).replace("' ", "'"))) if words else ""
    missed: list[list[str]] = [[] for _ in sentences]
    # Between two stretches that are equal lies one that differs.
    equal = [chunk for chunk in chunks if chunk.type == "equal"]
    starts = [(0, 0)] + [(chunk.ref_end_idx, chunk.hyp_end_idx) for chunk in equal]
    ends = [(chunk.ref_start_idx, chunk.hyp_start_idx) for chunk in equal] + [(len(said), len(written))]
    for (first, first_written), (end, end_written) in zip(starts, ends):
        if sounds(said[first:end]) != sounds(written[first_written:end_written]):
            for at, word in owned[first:end]:
                missed[at].append(word)
    return missed
