// Runs once, with `element` as the tab's area. The server sends finished, escaped HTML.
const [view, said] = ["journal-view", "journal-said"].map((id) => element.querySelector(`#${id}`));
let page = 0;

function tell(error) {
  said.replaceChildren(mindaid.element("p", { className: "notice problem", role: "alert" }, error.message));
}

async function refresh() {
  view.innerHTML = await (await mindaid.call(`/journal/view?page=${page}`)).text();
}

async function act({ action, id, confirm: question, page: chosen }) {
  if (question && !confirm(question)) return;
  if (action) await mindaid.call("/journal/change", { action, id });
  else page = Number(chosen);
  await refresh();
  view.focus({ preventScroll: Boolean(action) });
  if (action) mindaid.announce(action === "accept" ? "Accepted." : "Removed.");
}

element.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action], [data-page]");
  if (button) act(button.dataset).catch(tell);
});
element.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const [field, save] = form.elements;
  // A second press would save it twice, and words typed meanwhile would be cleared unsaved.
  field.readOnly = save.disabled = true;
  try {
    const response = await mindaid.call("/journal/write", { text: field.value });
    said.innerHTML = await response.text();
    if (response.status === 201) form.reset();
  } catch (error) {
    return mindaid.showProblem(form, error);
  } finally {
    field.readOnly = save.disabled = false;
  }
  form.querySelector("[role=alert]").hidden = true;
  page = 0;
  said.focus();
  refresh().catch((error) => mindaid.announce(error.message));
});
document.addEventListener("mindaid:tab", (event) => {
  if (event.detail === "journal") refresh().catch(tell);
  else said.querySelector("[role=status]")?.remove();
});
if (mindaid.currentTab() === "journal") refresh().catch(tell);
