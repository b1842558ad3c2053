"""Classifiers: features, scorers, calibration, acceptance and the model file.

    texts -> features -> scorer -> calibration -> acceptance
                         (a margin  (probabilities  (which answers
                         per code)   and an answer)  need no review)

`classifier.IncidentClassifier` is the public estimator, and `training.train` puts these steps together.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

State = dict[str, Any]
"""What a fitted object saves: JSON values, arrays, bytes, and further states."""
