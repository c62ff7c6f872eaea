import json
import re

from fhir.resources.R4B.bundle import Bundle
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan
from mindaid.agents.questionnaires import results
from mindaid.agents.summary.fhir import fhir_bundle
from mindaid.agents.treatment import records
from mindaid.evals.sandbox import START, made_up_person
from mindaid.tools.scales import shipped
from tests.agents.summary.lived import TODAY, lived


def valid_resources(content):
    Bundle.model_validate_json(content)
    entries = json.loads(content)["entry"]
    assert set(re.findall(r"urn:uuid:[\w-]+", content.decode())) == {entry["fullUrl"] for entry in entries}
    return [entry["resource"] for entry in entries]


def coded(resources, code):
    return [one for one in resources if one["resourceType"] == "Observation" and f'"{code}"' in json.dumps(one["code"])]


def passes_its_check_digit(code):
    digits = [int(digit) for digit in reversed(code.replace("-", ""))]
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0


def test_the_bundle_is_valid_and_its_codes_hold_the_right_values(assistant):
    person = lived(assistant)
    records.stop(person, records.add(person, "CBT", None, TODAY, kind="therapy"), TODAY, TODAY, agreed=True)
    content = fhir_bundle(person, START, name="Sam Doe")
    resources = valid_resources(content)
    assert resources[0]["name"] == [{"text": "Sam Doe"}]
    assert [one["valueQuantity"]["value"] for one in coded(resources, "44261-6")] == [16, 8, 16]
    assert [one["valueQuantity"]["value"] for one in coded(resources, "70274-6")] == [6]
    answers = [one["valueCodeableConcept"]["coding"][0]["code"] for one in coded(resources, "44260-8")]
    assert answers == ["LA6568-5", "LA6568-5", "LA6569-3"]
    night = coded(resources, "93832-4")[-1]
    assert (night["effectiveDateTime"], night["valueQuantity"]["value"]) == ("2026-11-19", 330)
    figures = [one for one in resources if one["resourceType"] not in ("Patient", "Questionnaire")]
    assert {one["meta"]["tag"][0]["code"] for one in figures} == {"measured", "self-reported", "predicted"}
    assert {"MedicationStatement", "Procedure", "CarePlan", "RiskAssessment"} < {one["resourceType"] for one in figures}
    codes = set(re.findall(r'"code": "(\d+-\d)"', content.decode()))
    assert len(codes) == 22 and all(map(passes_its_check_digit, codes))


def test_a_person_with_no_data_has_a_valid_bundle(person):
    assert [one["resourceType"] for one in valid_resources(fhir_bundle(person, START))] == ["Patient"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(list(shipped().values())), st.text(), st.data())
def test_any_answers_and_any_words_make_a_valid_bundle(assistant, scale, words, data):
    answer, person = st.none() | st.integers(scale.lowest, scale.highest), made_up_person(assistant)
    results.record(person, scale, data.draw(st.lists(answer, min_size=scale.length, max_size=scale.length)), START)
    person.vault.put(SAFETY_PLAN, SafetyPlan(answers={"signs": words}))
    content = fhir_bundle(person, START, name=words)
    assert valid_resources(content) and not re.search(rb': (null|""|\[\]|\{\})', content)
