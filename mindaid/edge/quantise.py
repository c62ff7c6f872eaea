"""Stores a network's weights in 8 bits, with a scale for each small block.

ONNX Runtime's `quantize_dynamic` gives a whole batch of activations one scale. A few outliers then coarsen the rest,
and a message's score depends on its neighbours. MatMulNBits scales each block of each token separately.
"""

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, external_data_helper, helper, numpy_helper

from mindaid.edge.eight_bits import BLOCK, Parts, matrix_parts, table_parts

_SMALLEST = 100_000

Replacement = tuple[list[NodeProto], list[TensorProto]]


def quantise(model: ModelProto) -> ModelProto:
    graph = model.graph
    large = {tensor.name: tensor for tensor in graph.initializer if np.prod(tensor.dims) >= _SMALLEST}
    nodes: list[NodeProto] = []
    tensors = list(graph.initializer)
    for node in graph.node:
        added: Replacement = [node], []
        if node.op_type == "MatMul" and node.input[1] in large and large[node.input[1]].dims[0] % BLOCK == 0:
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


def without_weights(model: ModelProto, prefix: str) -> ModelProto:
    """Leaves out those that `quantise` rounded and whose names begin so, for whoever opens the network to supply."""
    for tensor in model.graph.initializer:
        if tensor.name.startswith(prefix) and tensor.name.endswith((".steps", ".scales", ".zeros")):
            external_data_helper.set_external_data(tensor, "supplied")
            tensor.ClearField("raw_data")
    return model


def _product(node: NodeProto, weights: NDArray[np.float32]) -> Replacement:
    parts = matrix_parts(node.input[1], weights)
    product = helper.make_node(
        "MatMulNBits",
        [node.input[0], *parts],
        node.output,
        domain="com.microsoft",
        K=weights.shape[0],
        N=weights.shape[1],
        bits=8,
        block_size=BLOCK,
        accuracy_level=4,  # Multiply in 8 bits where the CPU has a kernel for it.
    )
    return [product], _tensors(parts)


def _lookup(node: NodeProto, table: NDArray[np.float32]) -> Replacement:
    name, ids = node.input
    return [
        helper.make_node("Gather", [f"{name}.steps", ids], [f"{name}.rows"]),
        helper.make_node("Gather", [f"{name}.scales", ids], [f"{name}.row_scales"]),
        helper.make_node("Cast", [f"{name}.rows"], [f"{name}.floats"], to=TensorProto.FLOAT),
        helper.make_node("Mul", [f"{name}.floats", f"{name}.row_scales"], node.output),
    ], _tensors(table_parts(name, table))


def _tensors(parts: Parts) -> list[TensorProto]:
    return [numpy_helper.from_array(array, name) for name, array in parts.items()]
