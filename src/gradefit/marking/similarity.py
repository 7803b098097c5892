"""An order in which similar answers are neighbours."""

from functools import lru_cache

import numpy as np

from gradefit.selfcheck.fonts import HAN


@lru_cache(maxsize=16)
def similar_together(texts: tuple[str, ...]) -> list[int]:
    """The texts' positions: the most typical first, and after each the nearest that is left."""
    if len(texts) < 3 or not any(map(str.strip, texts)):
        return list(range(len(texts)))
    from sklearn.feature_extraction.text import TfidfVectorizer

    # Chinese has no spaces: its characters stand for words, and pairs of them for phrases.
    words = TfidfVectorizer(
        token_pattern=rf"(?:(?!{HAN.pattern})\w)+|\S", ngram_range=(1, 2), sublinear_tf=True
    )
    vectors = words.fit_transform(texts)
    by_word = vectors.T.tocsr()
    likeness = np.asarray(vectors @ vectors.sum(axis=0).T).ravel()
    order, placed = [], np.zeros(len(texts), bool)
    for _ in texts:
        nearest = int(np.where(placed, -1, likeness).argmax())
        order.append(nearest)
        placed[nearest] = True
        likeness = (vectors[nearest] @ by_word).toarray().ravel()
    return order
