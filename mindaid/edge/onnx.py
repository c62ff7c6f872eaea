"""Opens an ONNX network the way a chat process needs it."""

from pathlib import Path

import onnxruntime

from mindaid.edge.eight_bits import Parts


def open_session(path: Path, threads: int = 1, weights: Parts | None = None) -> onnxruntime.InferenceSession:
    """`weights` are those that the file leaves out."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Spinning threads would take the cores that llama.cpp needs next, and an arena never shrinks after a long text.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    supplied = {name: onnxruntime.OrtValue.ortvalue_from_numpy(array) for name, array in (weights or {}).items()}
    if supplied:
        options.add_external_initializers(list(supplied), list(supplied.values()))
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
