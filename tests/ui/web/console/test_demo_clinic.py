import httpx

from mindaid.evals.clinic_demo import BANNER, CLINICIAN, clinic_demo
from tests.ui.web.driving import serving

PASSWORD = "quiet lantern orchard"


def test_a_clinician_signs_in_to_a_labelled_caseload_that_leaves_nothing_behind(settings):
    with clinic_demo(settings, PASSWORD) as assistant, serving(assistant, BANNER) as server:
        with httpx.Client(base_url=server.url, headers={"Origin": server.url}, trust_env=False) as client:
            page = client.post("/sign-in", data={"name": CLINICIAN, "password": PASSWORD}, follow_redirects=True)
            cases = client.get("/api/caseload").json()
        assert page.url.path == "/console" and BANNER in page.text
        assert (len(cases), cases[0]["name"], cases[0]["alerts"][0]["signal"]["tier"]) == (5, "Maya", "urgent")
    assert not assistant.settings.home.exists() and not settings.home.exists()
