"""One stage of training with TRL, on a GPU if there is one, ending in merged weights. Needs the `train` extra."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import AutoModelForCausalLM, AutoTokenizer, PrinterCallback, TrainerCallback
from trl import SFTConfig, SFTTrainer  # type: ignore[attr-defined]

from mindaid.edge.prepare import Progress, whole
from mindaid.edge.training.stage import Stage

_DESCRIPTIONS = ("*.json", "*.jinja", "*.txt", "*.model")


class _Report(TrainerCallback):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._progress(f"saved step {state.global_step} of {state.max_steps}")


def fit(base: Path, rows: Sequence[dict[str, Any]], stage: Stage, merged: Path, progress: Progress) -> None:
    """Each row has `text`, or a `prompt` and a `completion`, of which only the completion is learned.

    An interrupted run goes on from its last checkpoint.
    """
    checkpoints, on_gpu = merged.with_suffix(".checkpoints"), torch.cuda.is_available()
    settings = SFTConfig(
        output_dir=str(checkpoints),
        num_train_epochs=stage.epochs,
        max_steps=stage.max_steps or -1,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=stage.batch,
        learning_rate=stage.learning_rate,
        lr_scheduler_type="cosine",
        warmup_steps=stage.warm_up,
        weight_decay=stage.weight_decay,
        max_grad_norm=stage.clip,
        max_length=stage.max_tokens,
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        activation_checkpointing=on_gpu,
        dataloader_pin_memory=on_gpu,
        save_steps=stage.save_every,
        save_total_limit=2,
        logging_strategy="no",
        disable_tqdm=True,
        report_to="none",
    )
    rank = stage.lora_rank
    trainer: Any = SFTTrainer(
        AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32),
        settings,
        train_dataset=Dataset.from_list(list(rows)),
        processing_class=AutoTokenizer.from_pretrained(base),
        peft_config=LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear") if rank else None,
        callbacks=[_Report(progress)],
    )
    trainer.remove_callback(PrinterCallback)  # It prints to stdout, which `--json` owns.
    # The state is written last, so a checkpoint without it was cut short.
    saved = [state.parent for state in checkpoints.glob("checkpoint-*/trainer_state.json")]
    last = max(saved, key=lambda folder: int(folder.name.partition("-")[2]), default=None)
    trainer.train(resume_from_checkpoint=last and str(last))

    network = trainer.model.merge_and_unload() if rank else trainer.model
    with whole(merged) as folder:
        network.to(torch.bfloat16).save_pretrained(folder)
        # The base's own files, since transformers now writes fields that MLC and older converters would miss.
        for path in (path for pattern in _DESCRIPTIONS for path in base.glob(pattern)):
            if not path.name.endswith(".index.json"):
                shutil.copyfile(path, folder / path.name)
    shutil.rmtree(checkpoints, ignore_errors=True)
