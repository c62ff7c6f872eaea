from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import f1_score, roc_auc_score

from mindaid.tools.treatment.cohort import Cases, assemble
from mindaid.tools.treatment.features import GROUPS, series
from mindaid.tools.treatment.folds import make_folds
from mindaid.tools.treatment.metrics import Judge
from mindaid.tools.treatment.network import Batch, Network
from mindaid.tools.treatment.scores import trial_model
from mindaid.tools.treatment.sensing import Card, SensingModel
from mindaid.tools.treatment.synthetic import synthetic_cohort
from mindaid.tools.treatment.training import Recipe, train

SMALL = Recipe(units=16, epochs=25)


@pytest.fixture(scope="module")
def cases():
    return assemble(*synthetic_cohort(150, seed=3)).cases.only([*GROUPS["screen"], "steps", "calls", "sleep_minutes"])


@pytest.fixture(scope="module")
def trained(cases):
    return train(cases, make_folds(cases), SMALL)


def by_the_equations(weights, days, units):
    """One person, one day at a time. The values are z-scores, so the training mean is zero."""
    (w_r, w_z, w), (v_r, v_z, v), (b_r, b_z, b) = (np.split(weights[name].T, 3) for name in ("input", "mask", "bias"))
    (u_r, u_z), u = np.split(weights["state_gates"].T, 2), weights["state_candidate"].T
    h, x_mean = np.zeros(units), np.zeros(days.shape[1])
    x_last, d, m = x_mean.copy(), None, None
    for x in days:
        d = np.zeros(len(x)) if d is None else np.where(m == 1, 1, d + 1)
        m = 1.0 * ~np.isnan(x)
        g_x = np.exp(-np.maximum(0, weights["input_decay"][0] * d + weights["input_decay_bias"][0]))
        g_h = np.exp(-np.maximum(0, weights["state_decay"].T @ d + weights["state_decay_bias"][0]))
        x_hat, h_hat = m * np.nan_to_num(x) + (1 - m) * (g_x * x_last + (1 - g_x) * x_mean), g_h * h
        r = 1 / (1 + np.exp(-(w_r @ x_hat + u_r @ h_hat + v_r @ m + b_r[:, 0])))
        z = 1 / (1 + np.exp(-(w_z @ x_hat + u_z @ h_hat + v_z @ m + b_z[:, 0])))
        h = (1 - z) * h_hat + z * np.tanh(w @ x_hat + u @ (r * h_hat) + v @ m + b[:, 0])
        x_last = np.where(m == 1, x, x_last)
    return h


def test_the_cell_matches_the_equations_step_by_step():
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network("gru-d", folds=3, features=5, units=4).double()
    for parameter in network.parameters():
        parameter.data.normal_(0, 0.6)
    values = np.where(rng.random((6, 14, 5)) < 0.5, np.nan, rng.normal(size=(6, 14, 5)))
    values[0, :, 2] = np.nan
    parts = (torch.tensor(np.nan_to_num(part)).transpose(0, 1).expand(3, -1, -1, -1) for part in series(values))
    states = network.last_state(Batch(*parts, static=None)).detach().numpy()
    for fold in range(3):
        weights = {name: value[fold].numpy() for name, value in network.state_dict().items()}
        np.testing.assert_allclose(states[fold], [by_the_equations(weights, days, 4) for days in values], atol=1e-12)


def test_the_lstm_baseline_is_torchs_lstm():
    network, theirs = Network("lstm", folds=1, features=3, units=2), torch.nn.LSTM(3, 2)
    order = [0, 1, 2, 3, 6, 7, 4, 5]  # torch puts the candidate before the output gate.
    theirs.weight_ih_l0.data, theirs.bias_ih_l0.data = network.input[0].T[order], network.bias[0, 0, order]
    theirs.weight_hh_l0.data = torch.cat([network.state_gates[0], network.state_candidate[0]], 1).T[order]
    theirs.bias_hh_l0.data.zero_()
    days = torch.randn(1, 5, 4, 3)
    ours = network.last_state(Batch(days, torch.ones_like(days), days, None))
    torch.testing.assert_close(ours, theirs(days[0])[1][0])


def test_the_saved_model_matches_torch(cases, trained, tmp_path):
    (tmp_path / "model").write_bytes(
        SensingModel(Card(features=cases.features, scores=trial_model()), trained.exported()).to_bytes()
    )
    from_torch = torch.stack(trained.predict([np.arange(len(cases.people))] * 10)).numpy()
    assert np.abs(trained.exported()["head"]).max(axis=(1, 2)).min() > 0
    saved = SensingModel.load(tmp_path / "model").log_odds(cases.values, cases.scores)
    np.testing.assert_allclose(saved, from_torch, atol=1e-5, rtol=0)


def test_gru_d_beats_a_mean_imputed_gru_where_gaps_are_informative(cases, trained):
    plain = train(cases, trained.folds, replace(SMALL, cell="gru")).held_out()
    assert roc_auc_score(cases.responded, trained.held_out()) > roc_auc_score(cases.responded, plain) + 0.05


def test_shuffled_labels_stay_at_chance(cases):
    shuffled = replace(cases, responded=np.random.default_rng(0).permutation(cases.responded))
    predicted = train(shuffled, make_folds(shuffled), SMALL).held_out()
    assert 0.36 < roc_auc_score(shuffled.responded, predicted) < 0.6


def test_a_folds_test_people_leave_no_mark_on_its_network(cases, trained):
    tested = trained.folds[0].test
    values, scores, responded = cases.values.copy(), cases.scores.copy(), cases.responded.copy()
    values[tested], scores[tested], responded[tested] = 1e4, 3, 1 - responded[tested]
    again = train(replace(cases, values=values, scores=scores, responded=responded), trained.folds, SMALL).exported()
    for name, weights in trained.exported().items():
        np.testing.assert_array_equal(again[name][0], weights[0], err_msg=name)
    assert not np.array_equal(again["mean"][1], trained.exported()["mean"][1])


def test_one_persons_cases_stay_together():
    people = np.repeat(np.arange(40), 3)
    for fold in make_folds(Cases(list(map(str, people)), np.zeros((120, 2)), np.arange(120) % 2, None, [])):
        assert sum(len(set(people[rows])) for rows in fold) == 40


@given(arrays(float, 30, elements=st.sampled_from([0.1, 0.3, 0.5, 0.9])))
def test_the_metrics_agree_with_scikit_learn_ties_included(predicted):
    responded = 1.0 * (np.arange(30) % 3 == 0)
    found = Judge(responded, list(map(str, range(30)))).measure(predicted)
    assert found.auroc.value == pytest.approx(roc_auc_score(responded, predicted), abs=1e-4)
    assert found.f1.value == pytest.approx(f1_score(responded, predicted >= 0.5), abs=1e-4)
