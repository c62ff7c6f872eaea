"""Rebuilds the crisis screen's weights. The chat process never imports this."""

from pathlib import Path

from mindaid.infra.errors import require_extra

HELD_OUT_EPOCHS = 2
FINAL_EPOCHS = 2
READER_EPOCHS = 2


def train(public_data: Path, examples: Path, output: Path) -> None:
    """Writes both networks to `output`, and validation.json with their figures on scenarios that were held out.

    `examples` is the checkout's training folder. docs/screen.md gives the layout of `public_data`.
    """
    require_extra("train", "torch", "transformers", "onnx")
    import json
    from tempfile import TemporaryDirectory

    from mindaid.tools.safety import reader
    from mindaid.tools.safety.screen import Screener
    from mindaid.tools.safety.training.augment import with_hard_negatives
    from mindaid.tools.safety.training.data import read_corpus, statement_names
    from mindaid.tools.safety.training.export import export_large, export_small
    from mindaid.tools.safety.training.fitting import fit
    from mindaid.tools.safety.training.large import Large
    from mindaid.tools.safety.training.small import Small
    from mindaid.tools.safety.training.validate import validate

    corpus = read_corpus(public_data, examples)
    fitted_on = [row for row in corpus if not row.held_out]
    small, large = Small(), Large(statement_names(corpus))
    fit(small, [row for row in fitted_on if not row.statements], HELD_OUT_EPOCHS)
    fit(large, fitted_on, READER_EPOCHS)
    with TemporaryDirectory() as name:
        folder = Path(name)
        export_small(small, folder)
        export_large(large, folder)
        screener = Screener(folder)
        corpus = with_hard_negatives(corpus, screener)
        screener.reader = reader.open_reader(folder, reader.prepare(folder, folder, lambda _: None))
        figures = validate(screener, [row for row in corpus if row.held_out])

    # A held-out scenario is a whole way of being in danger, which the shipped weights cannot go without.
    fit(small, [row for row in corpus if not row.statements], FINAL_EPOCHS, seed=1)
    fit(large, corpus, 1, seed=1)
    export_small(small, output)
    export_large(large, output)
    (output / "validation.json").write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
