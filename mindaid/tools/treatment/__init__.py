"""Treatment: how a person's PHQ-9 has moved, and a research estimate of response from the first two weeks.

Only `network`, `training`, `baselines` and `adoption` need the `train` extra, and nothing imported here imports them.
"""

from mindaid.tools.treatment.prediction import Prediction, PredictionRequest, predict
from mindaid.tools.treatment.progress import DatedScore, Progress, ProgressRequest, read_progress

__all__ = ["DatedScore", "Prediction", "PredictionRequest", "Progress", "ProgressRequest", "predict", "read_progress"]
