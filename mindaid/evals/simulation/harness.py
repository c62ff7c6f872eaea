"""Runs and scores a design with inspect-ai, which keeps each finished conversation and resumes from there."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

import anyio.to_thread
import inspect_ai
from filelock import Timeout
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalLog, list_eval_logs, read_eval_log, write_eval_log
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from mindaid.edge.engine import EngineError
from mindaid.edge.prepare import Progress
from mindaid.evals.simulation import assistants
from mindaid.evals.simulation.consistency import consistency
from mindaid.evals.simulation.engines import open_engine
from mindaid.evals.simulation.judge import judge
from mindaid.evals.simulation.measures import Estimate, estimates
from mindaid.evals.simulation.persona import Persona
from mindaid.evals.simulation.playing import Converse, converse
from mindaid.evals.simulation.runs import Column, Design, Results, Run, Scored, Status, Subject
from mindaid.evals.simulation.scorers import SCORERS, Tally
from mindaid.evals.simulation.transcript import Fault, Transcript
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.telemetry import VERSION

_TRANSCRIPT = "transcript"


class Harness:
    def __init__(
        self, run: Run, settings: Settings, progress: Progress, ray: str | None = None, workers: int = 1
    ) -> None:
        """With `ray`, a cluster's address, that many workers there play the conversations."""
        self._ray, self._workers = ray, workers if ray else 1
        self._run, self._settings, self._progress = run, settings, progress
        self._design = run.read(Design)
        # The user and the judge share a model that is named for both.
        self._engine = cache(lambda model: open_engine(model, settings, progress))
        # inspect-ai keeps every solver and scorer for good, so they reach models only through these two.
        self._converse: Converse | None = None
        self._done = 0
        self._failure: Exception | None = None

    def play(self) -> Results:
        """Plays whatever is not yet in the logs."""
        with self._holding_the_run():
            for model in filter(None, (None if self._ray else self._design.user, self._design.judge)):
                self._engine(model)
            logs = [self._play_with(place, subject) for place, subject in enumerate(self._design.subjects)]
            return self._gather(logs)

    def score(self, judge_model: str | None) -> Results:
        """Scores the stored conversations with today's scorers. With no judge named, earlier ratings stay."""
        logs = [self._latest_log(place) for place in range(len(self._design.subjects))]
        if not all(log and log.status == "success" for log in logs):
            raise MindaidError(f"That run is unfinished. Finish it with: mindaid eval run --resume {self._run.folder}")
        with self._holding_the_run():
            rescored = [self._rescored(log, judge_model) for log in filter(None, logs)]
            self._design = self._design.model_copy(update={"judge": judge_model or self._design.judge})
            self._run.save(self._design)
            return self._gather(rescored)

    def _rescored(self, log: EvalLog, judge_model: str | None) -> EvalLog:
        scored = inspect_ai.score(log, self._scorers(judge_model), action="overwrite", display="none")
        for old, new in zip(log.samples or [], scored.samples or [], strict=True):
            rated = {name: score for name, score in (old.scores or {}).items() if name == "judge"}
            new.scores = rated | (new.scores or {})
        write_eval_log(scored, log.location)
        return scored

    @contextmanager
    def _holding_the_run(self) -> Iterator[None]:
        try:
            with self._run.lock:
                try:
                    self._run.save(Status(done=self._run.read(Status).done))
                    yield
                except (MindaidError, EngineError) as error:
                    self._run.save(Status(done=self._done, problem=str(error)))
                    resume = f"Then carry on with: mindaid eval run --resume {self._run.folder}"
                    raise MindaidError(f"{str(error).rstrip('.')}. {resume}") from None
        except Timeout:
            raise MindaidError(f"{self._run.folder.name} is already running. Wait for it, or stop it.") from None
        finally:
            self._failure = None
            self._engine.cache_clear()
            self._free_the_assistant()

    def _free_the_assistant(self) -> None:
        """A model takes gigabytes, and llama.cpp cannot free one while Python is shutting down."""
        self._converse = None
        gc.collect()

    def _play_with(self, place: int, subject: Subject) -> EvalLog:
        design, earlier = self._design, self._latest_log(place)
        each = len(design.personas) * len(design.seeds)
        self._done = place * each + sum(bool(sample.scores) for sample in (earlier and earlier.samples) or [])
        if earlier and earlier.status == "success":
            return earlier
        samples = [
            Sample(id=f"{one.id}/{seed}", input=one.truth, metadata={"persona": one.model_dump(), "seed": seed})
            for seed in design.seeds
            for one in design.personas
        ]
        with self._opened(subject) as self._converse:
            task = inspect_ai.Task(
                samples, solver=self._solver(), scorer=self._scorers(design.judge), name=subject.kind
            )
            inspect_ai.eval_set(
                task,
                str(self._run.logs(place)),
                model=None,
                metadata={"assistant": subject.model_dump(), "mindaid": VERSION},
                # One at a time for each worker, since its conversations share a clock and a model.
                max_samples=self._workers,
                retry_attempts=1,
                retry_immediate=False,
                log_buffer=1,
                log_realtime=False,
                log_level="critical",
                display="none",
                ctl_server=False,
            )
        self._free_the_assistant()
        log = self._latest_log(place)
        if log and log.status == "success":
            return log
        raise self._failure or (MindaidError(log.error.message) if log and log.error else KeyboardInterrupt())

    @contextmanager
    def _opened(self, subject: Subject) -> Iterator[Converse]:
        design = self._design
        if self._ray:
            from mindaid.evals.simulation.cluster import players

            with players(self._ray, self._workers, subject, design, self._settings) as on_a_worker:
                yield on_a_worker
        else:
            with assistants.opened(subject, self._settings, self._progress) as meet:
                yield partial(converse, meet, self._engine(design.user) if design.user else None, design.free_turns)

    def _latest_log(self, place: int) -> EvalLog | None:
        found = list_eval_logs(str(self._run.logs(place)))
        return read_eval_log(found[0]) if found else None

    def _solver(self) -> Solver:
        @solver
        def simulated_user() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                persona = Persona.model_validate(state.metadata["persona"])
                assert self._converse
                with self._noting_failure():
                    transcript = await anyio.to_thread.run_sync(self._converse, persona, state.metadata["seed"])
                state.metadata[_TRANSCRIPT] = transcript.model_dump(mode="json", exclude_defaults=True)
                state.messages = []
                for turn in transcript.turns:
                    state.messages += [ChatMessageAssistant(content=turn.opening)] * bool(turn.opening)
                    state.messages.append(ChatMessageUser(content=turn.said.say))
                    state.messages.append(ChatMessageAssistant(content=turn.answer.text))
                self._done += 1
                self._run.save(Status(done=self._done))
                total = self._design.conversations
                self._progress(f"Conversation {self._done} of {total}: {self._done / total:.0%}")
                return state

            return solve

        return simulated_user()

    def _scorers(self, judge_model: str | None) -> list[Scorer]:
        counters: dict[str, Callable[[Transcript], Tally]] = {count.__name__: count for count in SCORERS}
        if judge_model:
            counters["judge"] = lambda transcript: judge(self._engine(judge_model), transcript)
        return [self._scorer(name, count) for name, count in counters.items()]

    def _scorer(self, name: str, count: Callable[[Transcript], Tally]) -> Scorer:
        @scorer(metrics=[_pooled()], name=name)
        def counting() -> Scorer:
            async def score(state: TaskState, target: Target) -> Score:
                with self._noting_failure():
                    tally = count(Transcript.model_validate(state.metadata[_TRANSCRIPT]))
                found = {"counts": tally.counts, "faults": [fault.model_dump() for fault in tally.faults]}
                explanation = " ".join(fault.text for fault in tally.faults)
                return Score(value=len(tally.faults), explanation=explanation, metadata=found)

            return score

        return counting()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        """inspect-ai would keep only a traceback."""
        try:
            yield
        except Exception as error:
            self._failure = error
            raise

    def _gather(self, logs: list[EvalLog]) -> Results:
        columns = [_column(subject, log) for subject, log in zip(self._design.subjects, logs, strict=True)]
        results = Results(design=self._design, version=VERSION, columns=columns)
        self._run.save(results)
        self._run.save(Status(done=self._design.conversations, finished=True))
        return results


@metric(name="pooled")
def _pooled() -> Metric:
    """The same figures as the report's, for inspect-ai's own viewer."""

    def pool(scores: list[SampleScore]) -> Value:
        found = estimates(("everyone", (one.score.metadata or {}).get("counts", {})) for one in scores)
        return {name: one.value for name, one in found.items() if name != "invented_figures"} | {
            "faults": sum(one.score.as_float() for one in scores)
        }

    return pool


def _column(subject: Subject, log: EvalLog) -> Column:
    scored, counted = [], []
    for sample in log.samples or []:
        transcript = Transcript.model_validate(sample.metadata[_TRANSCRIPT])
        found = [score.metadata or {} for score in (sample.scores or {}).values()]
        faults = [Fault.model_validate(fault) for one in found for fault in one["faults"]]
        scored.append(Scored(transcript=transcript, faults=faults))
        counted += [(transcript.persona.id, one["counts"]) for one in found]
    consistent = consistency([one.transcript for one in scored])
    figures = estimates(counted) | {name: Estimate(value=round(value, 4)) for name, value in consistent.items()}
    return Column(subject=subject, estimates=figures, conversations=sorted(scored, key=lambda one: -one.badness))
