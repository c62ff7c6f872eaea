"""Stores a network's weights in 8 bits, with a scale for each small block.

ONNX Runtime's `quantize_dynamic` gives a whole batch of activations one scale. A few outliers then coarsen the rest,
and a message's score depends on its neighbours. MatMulNBits scales each block of each token separately.
"""

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

_BLOCK = 64
_SMALLEST = 100_000
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits. Weights kept within 1-127 cannot overflow that.
_ZERO = 64

Replacement = tuple[list[NodeProto], list[TensorProto]]


def quantise(model: ModelProto) -> ModelProto:
    graph = model.graph
    large = {tensor.name: tensor for tensor in graph.initializer if np.prod(tensor.dims) >= _SMALLEST}
    nodes: list[NodeProto] = []
    tensors = list(graph.initializer)
    for node in graph.node:
        added: Replacement = [node], []
        if node.op_type == "MatMul" and node.input[1] in large and large[node.input[1]].dims[0] % _BLOCK == 0:
            added = _product(node, numpy_helper.to_array(large[node.input[1]]))
        elif node.op_type == "Gather" and node.input[0] in large:
            added = _lookup(node, numpy_helper.to_array(large[node.input[0]]))
        nodes += added[0]
        tensors += added[1]
    used = {name for node in nodes for name in node.input}
    return helper.make_model(
        helper.make_graph(nodes, graph.name, graph.input, graph.output, [one for one in tensors if one.name in used]),
        opset_imports=[*model.opset_import, helper.make_opsetid("com.microsoft", 1)],
        ir_version=model.ir_version,
    )


def _rounded(values: NDArray[np.float32], limit: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Whole numbers within the limit, and a scale for each run along the last axis."""
    scales = np.abs(values).max(axis=-1, keepdims=True).clip(min=1e-9) / limit
    return np.round(values / scales), scales


def _product(node: NodeProto, weights: NDArray[np.float32]) -> Replacement:
    inputs, outputs = weights.shape
    steps, scales = _rounded(weights.T.reshape(outputs, -1, _BLOCK), _ZERO - 1)
    arrays = (steps + _ZERO).astype(np.uint8), scales.ravel(), np.full(scales.size, _ZERO, np.uint8)
    tensors = [numpy_helper.from_array(np.asarray(array), f"{node.name}.{index}") for index, array in enumerate(arrays)]
    product = helper.make_node(
        "MatMulNBits",
        [node.input[0], *(tensor.name for tensor in tensors)],
        node.output,
        domain="com.microsoft",
        K=inputs,
        N=outputs,
        bits=8,
        block_size=_BLOCK,
        accuracy_level=4,  # Multiply in 8 bits where the CPU has a kernel for it.
    )
    return [product], tensors


def _lookup(node: NodeProto, table: NDArray[np.float32]) -> Replacement:
    steps, scales = _rounded(table, 127)
    name, ids = node.name, node.input[1]
    return [
        helper.make_node("Gather", [f"{name}.steps", ids], [f"{name}.rows"]),
        helper.make_node("Gather", [f"{name}.scales", ids], [f"{name}.row_scales"]),
        helper.make_node("Cast", [f"{name}.rows"], [f"{name}.floats"], to=TensorProto.FLOAT),
        helper.make_node("Mul", [f"{name}.floats", f"{name}.row_scales"], node.output),
    ], [
        numpy_helper.from_array(steps.astype(np.int8), f"{name}.steps"),
        numpy_helper.from_array(scales, f"{name}.scales"),
    ]
