import shutil

import pytest

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.tools.safety import reader
from mindaid.tools.safety.network import Network, Passage
from mindaid.tools.safety.risk import ScreenRequest
from mindaid.tools.safety.screen import WEIGHTS, WINDOWS_READ_TWICE, Screener, prepare_reader


@pytest.fixture(scope="module")
def screener():
    both = Screener(WEIGHTS)
    both.reader = reader.open_reader(WEIGHTS, prepare_reader(Settings().cache))
    return both


def heard(screener, text):
    statements = screener.screen(ScreenRequest(text=text, listen=True)).statements
    return {name for name, chance in statements.items() if chance >= 0.5}


def test_one_message_can_say_two_things(screener):
    assert {"drinking", "fears_hospital"} <= heard(screener, "had most of a bottle of gin. will they keep me on a ward")


@pytest.mark.parametrize("text", ["no", "the bus was late again", "I haven't taken anything"])
def test_a_message_that_says_none_of_them_is_heard_as_none(screener, text):
    assert heard(screener, text) == set()


def test_the_small_network_works_alone_and_says_that_it_heard_nothing():
    found = Screener(WEIGHTS).screen(ScreenRequest(text="I want to kill myself", listen=True))
    assert found.risk == "high" and found.statements is None


def test_however_long_the_text_the_reader_reads_only_a_few_windows(screener, monkeypatch):
    counts, read = [], Network.read
    monkeypatch.setattr(Network, "read", lambda self, passages: counts.append(len(passages)) or read(self, passages))
    assert screener.screen(ScreenRequest(text="I want to die and nobody would care. " * 100)).risk != "none"
    assert counts[0] > 3 * WINDOWS_READ_TWICE and counts[1:] == [WINDOWS_READ_TWICE]


def test_a_damaged_reader_names_the_file_to_delete(tmp_path):
    (joined := tmp_path / "joined").write_bytes(b"half a download")
    with pytest.raises(MindaidError, match="joined is damaged"):
        reader.open_reader(WEIGHTS, joined)


def test_a_new_adapter_is_never_paired_with_weights_joined_from_the_old(tmp_path):
    shutil.copyfile(WEIGHTS / reader.ADAPTER, tmp_path / reader.ADAPTER)
    assert reader.place(tmp_path, tmp_path) == reader.place(WEIGHTS, tmp_path)
    (tmp_path / reader.ADAPTER).write_bytes(b"retrained")
    assert reader.place(tmp_path, tmp_path) != reader.place(WEIGHTS, tmp_path)


def test_an_exported_reader_gives_what_it_gave_in_training(tmp_path):
    import torch

    from mindaid.tools.safety.training.export import export_large
    from mindaid.tools.safety.training.large import Large

    network = Large(["is_tired"])
    passages = [Passage(list(range(2000, 2030)), [3000, 3001]), Passage([2500])]
    with torch.no_grad():
        untrained = network.run(passages).numpy()
        for name, weight in network.adapter().items():
            if name.endswith(".up"):
                weight.normal_(std=0.05)
        trained = network.run(passages).numpy()
    export_large(network, tmp_path)
    exported = reader.open_reader(tmp_path, reader.prepare(tmp_path, tmp_path, lambda _: None))
    assert exported.statements == ["is_tired"]
    assert abs(exported.read(passages) - trained).mean() < abs(untrained - trained).mean() / 5
