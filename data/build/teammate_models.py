"""What three pretrained models know of each word. None is needed for play.

Asking them is the slow part of a build, so their answers are kept for the next one.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from zlib import crc32

import numpy as np
import spacy
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForMaskedLM, AutoTokenizer

CACHE = Path.home() / ".cache" / "swipe-teammate-build"
EMBEDDER = "sentence-transformers/all-mpnet-base-v2"
WORD_VECTORS = "en_core_web_lg"
GAP_FILLER = "google-bert/bert-base-uncased"
# Embeddings find words that are alike. These find words that go together.
SENTENCES = ("the {} and the [MASK] .", "a {} [MASK] .", "a [MASK] {} .")
BATCH = 256


def embeddings(words: Sequence[str]) -> np.ndarray:
    return _remembered(EMBEDDER, words, lambda batch: _embedder().encode(batch, batch_size=BATCH))


def word_vectors(words: Sequence[str]) -> np.ndarray:
    """Vectors that are close for words found in the same texts. A phrase has its words' mean."""
    return _remembered(
        WORD_VECTORS, words, lambda batch: [_spacy().make_doc(text).vector for text in batch]
    )


def gaps(sentence: str, words: Sequence[str]) -> np.ndarray:
    """What each common word wants in the sentence's gap, as a vector to multiply by `fillers`."""
    common = [at for at, word in enumerate(words) if word in common_words()]
    found = _remembered(
        GAP_FILLER + sentence, [words[at] for at in common], partial(_gaps, sentence)
    )
    vectors = np.zeros((len(words), found.shape[1]), np.float32)
    vectors[common] = found - found.mean(axis=0)
    return vectors


def fillers(words: Sequence[str]) -> np.ndarray:
    """Each word as it would fill a gap, or zeros where the model has no one token for it."""
    _, model = _gap_filler()
    tokens = np.array([_tokens().get(word.lower(), -1) for word in words])
    vectors = model.get_output_embeddings().weight.detach().numpy()[tokens]
    return np.where(tokens[:, None] < 0, 0, vectors - vectors[tokens >= 0].mean(axis=0))


@cache
def common_words() -> frozenset[str]:
    """The words and names that are common enough for BERT to have one token for each."""
    return frozenset(token.upper() for token in _tokens() if token.isascii() and token.isalpha())


def _gaps(sentence: str, words: list[str]) -> np.ndarray:
    tokenizer, model = _gap_filler()
    batch = tokenizer([sentence.format(word) for word in words], return_tensors="pt", padding=True)
    with torch.no_grad():
        states = model.bert(**batch).last_hidden_state[batch.input_ids == tokenizer.mask_token_id]
        return model.cls.predictions.transform(states).numpy()


def _remembered(
    question: str, words: Sequence[str], ask: Callable[[list[str]], np.ndarray]
) -> np.ndarray:
    path = CACHE / f"{crc32(question.encode())}.npz"
    known = dict(zip(*np.load(path).values(), strict=True)) if path.exists() else {}
    texts = [word.lower().replace("_", " ") for word in words]
    tokenizer, _ = _gap_filler()
    # Words of one length need no padding.
    if new := sorted(
        {*texts} - known.keys(), key=lambda text: (len(tokenizer.tokenize(text)), text)
    ):
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            known.update(zip(batch, ask(batch), strict=True))
        CACHE.mkdir(parents=True, exist_ok=True)
        np.savez(path, list(known), list(known.values()))
    return np.array([known[text] for text in texts], np.float32)


@cache
def _tokens() -> dict[str, int]:
    return _gap_filler()[0].get_vocab()


@cache
def _spacy() -> spacy.Language:
    return spacy.load(WORD_VECTORS)


@cache
def _embedder() -> SentenceTransformer:
    return SentenceTransformer(EMBEDDER, device="cpu")


@cache
def _gap_filler() -> tuple[AutoTokenizer, AutoModelForMaskedLM]:
    model = AutoModelForMaskedLM.from_pretrained(GAP_FILLER)
    return AutoTokenizer.from_pretrained(GAP_FILLER), model.eval()
