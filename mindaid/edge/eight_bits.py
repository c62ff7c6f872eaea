"""Rounds weights to 8 bits, with a scale for each small block, in the layout that `quantise` gives a network."""

import numpy as np
from numpy.typing import NDArray

BLOCK = 64
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits. Weights kept within 1-127 cannot overflow that.
_ZERO = 64

Parts = dict[str, NDArray[np.generic]]


def matrix_parts(name: str, weights: NDArray[np.float32]) -> Parts:
    """The inputs of MatMulNBits, in order, for a matrix with a row for each input."""
    steps, scales = _rounded(weights.T.reshape(weights.shape[1], -1, BLOCK), _ZERO - 1)
    return {
        f"{name}.steps": (steps + _ZERO).astype(np.uint8, order="C"),
        f"{name}.scales": scales.ravel(),
        f"{name}.zeros": np.full(scales.size, _ZERO, np.uint8),
    }


def table_parts(name: str, table: NDArray[np.float32]) -> Parts:
    steps, scales = _rounded(table, 127)
    return {f"{name}.steps": steps.astype(np.int8), f"{name}.scales": scales}


def _rounded(values: NDArray[np.float32], limit: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Whole numbers within the limit, and a scale for each run along the last axis."""
    scales = np.abs(values).max(axis=-1, keepdims=True).clip(min=1e-9) / limit
    return np.round(values / scales), scales
