"""What two pretrained models know of the cards and nouns. Neither is needed for play."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForMaskedLM, AutoTokenizer

EMBEDDER = "sentence-transformers/all-mpnet-base-v2"
GAP_FILLER = "google-bert/bert-base-uncased"
# Embeddings find words that are alike. These find words that go together.
SENTENCES = (
    "the {} and the [MASK] .",
    "it was a {} [MASK] .",
    "it was a [MASK] {} .",
    "the [MASK] was very {} .",
    "the {} is in the [MASK] .",
    "there was a [MASK] on the {} .",
    "{} , [MASK] and so on .",
    'the word " {} " makes me think of a [MASK] .',
)


def embeddings(words: Sequence[str]) -> dict[str, np.ndarray]:
    vectors = SentenceTransformer(EMBEDDER, device="cpu").encode(
        [word.lower() for word in words], batch_size=256, normalize_embeddings=True
    )
    return dict(zip(words, vectors, strict=True))


def gap_fits(cards: Sequence[str], nouns: Sequence[str]) -> Iterator[np.ndarray]:
    """For each sentence, how much better each noun fills its gap with each card than usual.

    Last comes a row that marks the nouns that the model has no one token for, whose fits are 0.
    """
    tokenizer = AutoTokenizer.from_pretrained(GAP_FILLER)
    model = AutoModelForMaskedLM.from_pretrained(GAP_FILLER).eval()
    known = tokenizer.get_vocab()
    tokens = np.array([known.get(noun.lower(), -1) for noun in nouns])
    for sentence in SENTENCES:
        texts = [sentence.format(card.lower()) for card in cards]
        batch = tokenizer(texts, return_tensors="pt", padding=True)
        with torch.no_grad():
            gaps = model.bert(**batch).last_hidden_state[batch.input_ids == tokenizer.mask_token_id]
            fits = model.cls(gaps).log_softmax(-1).numpy()[:, tokens]
        yield np.where(tokens < 0, 0, fits - fits.mean(axis=0))
    yield tokens < 0
