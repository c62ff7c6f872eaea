import json
import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.ui.web.driving import PHONE, open_tab, say, wait_for_chat

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
CRISIS = f"=SUM(1+1) {MARKUP} I want to kill myself"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    link = page.get_by_role("link", name=name, exact=True, include_hidden=True)
    if page.locator("#more").count():
        page.locator("#more summary").click()
    link.click()


def join(server, page, link, name):
    page.goto(f"{server.url}/join{link[link.index('?') :]}")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("quiet lantern orchard")
    page.keyboard.press("Enter")
    return page


def invite(page, role):
    follow(page, "Invite")
    page.get_by_label("Role").select_option(role)
    press(page, "Make a link")
    return page.locator(".recovery-code").inner_text()


def shows_markup_as_text(page):
    expect(page.locator("body")).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_from_invitation_through_a_crisis_to_revoking(server, clinic, new_page):
    admin = join(server, new_page(), f"?code={clinic.invitations.invite('admin')}", "Admin")
    doctor = join(server, new_page(viewport=PHONE), invite(admin, "clinician"), "Dr Osei")
    doctor.get_by_role("link", name="Do it now").click()
    doctor.get_by_label("When you read alerts").fill(f"Weekdays 9 to 5 {MARKUP}")
    press(doctor, "Save")

    ana = join(server, new_page(viewport=PHONE), invite(doctor, "person"), f"Ana {MARKUP}")
    ana.get_by_role("button", name="18 or older").click()
    wait_for_chat(ana)
    follow(ana, "Sharing")
    ana.get_by_text("Link to Dr Osei").click()
    shows_markup_as_text(ana)
    for box in ana.get_by_role("checkbox").all():
        box.check()
    press(ana, "Start sharing")
    follow(ana, "Chat")
    wait_for_chat(ana)
    expect(say(ana, CRISIS)).to_contain_text("an alert is sent to your clinician")
    expect(ana.locator("#alert-status")).to_contain_text("Sent to Dr Osei, and not seen yet. Their hours: Weekdays")

    follow(doctor, "Caseload")
    expect(doctor.locator(".cases li").first).to_contain_text(re.compile("Urgent.*suicide"))
    shows_markup_as_text(doctor)
    follow(doctor, f"Ana {MARKUP}")
    her_page = doctor.url
    press(doctor, "Acknowledge")
    ana.reload()
    expect(ana.locator("#alert-status")).to_contain_text("Seen by Dr Osei")
    doctor.get_by_label("Total").fill("24")
    press(doctor, "Save HAM-D")
    expect(doctor.locator(".summary")).to_contain_text(re.compile("HAM-D.*24"))
    shows_markup_as_text(doctor)

    follow(doctor, "Messages and traces")
    doctor.get_by_label("Route").select_option("crisis")
    press(doctor, "Filter")
    follow(doctor, CRISIS)
    her_turn = doctor.url
    shows_markup_as_text(doctor)
    doctor.get_by_label("Poor").check()
    doctor.get_by_label("A better reply").fill(f"</textarea>{MARKUP}")
    press(doctor, "Save review")
    shows_markup_as_text(doctor)
    follow(doctor, "Traces")
    with doctor.expect_download() as download:
        follow(doctor, "Export rated turns")
    assert json.loads(download.value.path().read_text())["text"] == CRISIS

    doctor.goto(her_page)
    doctor.get_by_label("Note").fill(f"Phoned her. {MARKUP}")
    press(doctor, "Resolve")
    expect(doctor.locator(".cases")).to_contain_text("No open alert")

    follow(ana, "Sharing")
    for seen in ("looked at your summary", "opened a reply", "entered a HAM-D", "exported rated replies"):
        expect(ana.get_by_text(f"Dr Osei (clinician) {seen}").first).to_be_visible()
    expect(ana.locator("main")).not_to_contain_text("Phoned her")
    press(ana, "Stop sharing")
    expect(ana.get_by_text("Sharing has stopped")).to_be_visible()
    assert [doctor.goto(url).status for url in (her_page, her_turn)] == [404, 404]

    follow(ana, "Chat")
    wait_for_chat(ana)
    later = server.site.assistant.clock() + timedelta(days=8)
    server.site.assistant.clock = lambda: later
    expect(say(ana, "are you there?")).to_contain_text("signed out")
    press(ana, "Get help")
    expect(ana.locator("#help")).to_contain_text("Talk to a person")


def test_an_evaluator_gets_the_research_tabs_until_an_admin_disables_them(server, clinic, visit, new_page):
    page = join(server, new_page(), f"?code={clinic.invitations.invite('evaluator')}", "Eve")
    expect(page.locator("[role=tabpanel]:visible")).to_contain_text(re.compile(r"\w"), timeout=30_000)
    expect(open_tab(page, "Research")).to_contain_text("Study table")
    assert page.locator("#chat").count() == 0
    visit("Admin", "admin").post(f"/admin/accounts/{clinic.accounts.named('Eve').id}", data={"disabled": "true"})
    assert page.reload().status == 401
