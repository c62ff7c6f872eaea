"""Rebuilds the crisis screen's weights. The chat process never imports this."""

from pathlib import Path

from mindaid.infra.errors import require_extra

TEACHER_EPOCHS = 1
HELD_OUT_EPOCHS = 2
FINAL_EPOCHS = 2


def train(public_data: Path, examples: Path, output: Path) -> None:
    """Writes screen.onnx, tokenizer.json and validation.json to `output`.

    `examples` is the checkout's training folder. docs/screen.md gives the layout of `public_data`.
    """
    require_extra("train", "torch", "transformers", "onnx")
    import json
    from tempfile import TemporaryDirectory

    from mindaid.tools.safety.screen import Screener
    from mindaid.tools.safety.training.augment import with_hard_negatives
    from mindaid.tools.safety.training.data import read_corpus
    from mindaid.tools.safety.training.export import export, export_error
    from mindaid.tools.safety.training.model import Network, fit
    from mindaid.tools.safety.training.teacher import Teacher, taught_rows
    from mindaid.tools.safety.training.validate import validate

    corpus = read_corpus(public_data, examples)
    held_out = [row for row in corpus if row.held_out]
    teacher = Teacher()
    fit(teacher, [row for row in corpus if not row.held_out], TEACHER_EPOCHS)
    corpus += taught_rows(teacher, corpus)

    network = Network()
    fit(network, [row for row in corpus if not row.held_out], HELD_OUT_EPOCHS)
    with TemporaryDirectory() as folder:
        export(network, Path(folder))
        screener = Screener(Path(folder))
        figures = validate(screener, held_out)
        corpus = with_hard_negatives(corpus, screener)

    # A held-out scenario is a whole way of being in danger, which the shipped weights cannot go without.
    fit(network, corpus, FINAL_EPOCHS, seed=1)
    export(network, output)
    report = {"held_out": figures, "export": export_error(network, output, held_out)}
    (output / "validation.json").write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
