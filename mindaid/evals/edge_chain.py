"""MindGuard's training, from text to a scored 4-bit model. Each step leaves a file, and is skipped if that is there."""

import json
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel

from mindaid.edge import hub
from mindaid.edge.engine import EngineError, Message
from mindaid.edge.prepare import Progress, whole
from mindaid.edge.training import corpus, four_bits
from mindaid.edge.training.stage import Stage
from mindaid.evals import edge_cases
from mindaid.evals.edge_cases import KINDS, Case, Scores
from mindaid.evals.edge_mmlu import read_mmlu
from mindaid.evals.edge_recipe import Recipe
from mindaid.evals.simulation import forgetting
from mindaid.evals.simulation.engines import open_engine
from mindaid.evals.week_people import Concealment
from mindaid.infra.errors import MindaidError
from mindaid.infra.json_lines import read_lines
from mindaid.infra.settings import Settings
from mindaid.knowledge.articles import read_articles


class Lesson(BaseModel, frozen=True):
    kind: Concealment
    prompt: list[Message]
    # None where the teacher did not reach the right outcome.
    answer: str | None


class Evaluation(BaseModel, frozen=True):
    path: Path
    outcome: dict[Concealment, Scores]
    mmlu: float | None


class Trained(BaseModel, frozen=True):
    synthetic: bool
    passages: int
    lessons: int
    lessons_dropped: int
    test_cases: int
    models: dict[str, Evaluation]


def train(
    recipe: Recipe, folder: Path, ablate: bool, converter: Path | None, settings: Settings, progress: Progress
) -> Trained:
    # Everything that can be wrong with the input is found before anything slow begins.
    cases = read_lines(recipe.cases, Case) if recipe.cases else edge_cases.made_up_cases(recipe.people)
    training, testing = edge_cases.split(cases)
    chain = _Chain(recipe, folder, converter, settings, progress, testing)
    passages = _passages(recipe)
    base = hub.fetch_weights(recipe.base)
    four_bits.check_quantisable(base / "config.json", converter)
    try:
        with _claim(folder, recipe):
            lessons = chain.distil(training)
            kept = [lesson for lesson in lessons if lesson.answer]
            honest = [lesson for lesson in kept if lesson.kind == "none"]
            if not honest:
                (folder / "lessons.jsonl").unlink()
                raise MindaidError("None of the teacher's answers ended in the right outcome. Use a larger teacher.")
            pretrained = chain.fit("pretrained", base, [{"text": text} for text in passages], recipe.pretraining)
            variants = {"full": (pretrained, kept)}
            if ablate:
                variants |= {"no_counterfactuals": (pretrained, honest), "fine_tuning_alone": (base, honest)}
            models = {"stock": chain.evaluate("stock", base)}
            for name, (start, taught) in variants.items():
                models[name] = chain.evaluate(name, chain.fit(name, start, _rows(taught), recipe.fine_tuning))
    except EngineError as error:
        raise MindaidError(f"Training stopped: {error}. Run the same command to go on from here.") from None
    except Timeout:
        raise MindaidError(f"Another run is using {folder}. Wait for it, or name another folder.") from None
    return Trained(
        synthetic=recipe.cases is None,
        passages=len(passages),
        lessons=len(kept),
        lessons_dropped=len(lessons) - len(kept),
        test_cases=len(testing),
        models=models,
    )


def _passages(recipe: Recipe) -> list[str]:
    articles = (section.passage.text for section in read_articles())
    domain = corpus.clean(corpus.read_documents(recipe.domain) if recipe.domain else articles)
    return corpus.mix(domain, corpus.clean(corpus.read_documents(recipe.general)), recipe.general_share)


def _claim(folder: Path, recipe: Recipe) -> FileLock:
    """Finished steps are trusted, so a folder belongs to one recipe."""
    saved, written = folder / "recipe.json", recipe.model_dump_json(indent=2)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        saved.write_text(written, encoding="utf-8")
    if not saved.is_file() or saved.read_text(encoding="utf-8") != written:
        raise MindaidError(f"{folder} holds other files, or a run with other settings. Name a new folder.")
    return FileLock(folder / "lock", timeout=0)


def _rows(lessons: list[Lesson]) -> list[dict[str, object]]:
    return [
        {
            "prompt": [message.model_dump() for message in lesson.prompt],
            "completion": [{"role": "assistant", "content": lesson.answer}],
        }
        for lesson in lessons
    ]


class _Chain:
    def __init__(
        self,
        recipe: Recipe,
        folder: Path,
        converter: Path | None,
        settings: Settings,
        progress: Progress,
        testing: list[Case],
    ) -> None:
        self._recipe, self._folder, self._converter = recipe, folder, converter
        self._settings, self._progress, self._testing = settings, progress, testing
        self._questions = read_mmlu(recipe.mmlu) if recipe.mmlu else []

    def distil(self, cases: list[Case]) -> list[Lesson]:
        """Each answer is saved as it arrives, since a teacher's time may be paid for."""
        recipe, path = self._recipe, self._folder / "lessons.jsonl"
        # What follows the last line break was cut short.
        *lines, _ = (path.read_bytes() if path.is_file() else b"").split(b"\n")
        lessons = [Lesson.model_validate_json(line) for line in lines]
        wanted = [(case, kind) for case in cases for kind in KINDS]
        if len(lessons) < len(wanted):
            teacher = open_engine(recipe.teacher, self._settings, self._progress)
            with path.open("a", encoding="utf-8", newline="\n", buffering=1) as file:
                file.truncate(sum(len(line) + 1 for line in lines))
                for case, kind in wanted[len(lessons) :]:
                    answer = edge_cases.teach(teacher, case, kind, recipe.format, recipe.answer_tokens)
                    prompt = edge_cases.question(case, kind, recipe.format)
                    lessons.append(Lesson(kind=kind, prompt=prompt, answer=answer))
                    file.write(lessons[-1].model_dump_json() + "\n")
                    self._progress(f"teacher: answer {len(lessons)} of {len(wanted)}")
        return lessons

    def fit(self, name: str, start: Path, rows: list[dict[str, object]], stage: Stage) -> Path:
        if not (merged := self._folder / name).is_dir():
            from mindaid.edge.training.fitting import fit

            self._progress(f"{name}: training on {len(rows)} examples")
            fit(start, rows, stage, merged, lambda detail: self._progress(f"{name}: {detail}"))
        return merged

    def evaluate(self, name: str, weights: Path) -> Evaluation:
        recipe, model, saved = self._recipe, self._folder / f"{name}.gguf", self._folder / f"{name}.scores.json"
        if not model.is_file():
            self._progress(f"{name}: quantizing")
            four_bits.quantise(weights, model, self._converter)
        if not saved.is_file():
            self._progress(f"{name}: evaluating")
            engine = open_engine(str(model), self._settings, self._progress)
            outcome = {
                kind: edge_cases.score(engine, self._testing, kind, recipe.format, recipe.answer_tokens)
                for kind in KINDS
            }
            mmlu = forgetting.accuracy(engine, self._questions, lambda _: None) if self._questions else None
            with whole(saved) as unfinished:
                scores = Evaluation(path=model, outcome=outcome, mmlu=mmlu)
                unfinished.write_text(scores.model_dump_json(exclude={"path"}), encoding="utf-8")
        return Evaluation(path=model, **json.loads(saved.read_bytes()))
