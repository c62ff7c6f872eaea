// Runs once, with `element` as the tab's area. The server sends finished, escaped HTML.
const [view, said] = ["treatment-view", "treatment-said"].map((id) => element.querySelector(`#${id}`));

function tell(error) {
  said.replaceChildren(Object.assign(document.createElement("p"), { className: "notice problem", textContent: error.message }));
}

async function refresh() {
  // Half a note must survive a look at another tab.
  const typing = [...view.querySelectorAll("form[data-key][data-touched]")];
  view.innerHTML = await (await mindaid.call("/treatment/view")).text();
  for (const form of typing) {
    view.querySelector(`[data-key="${form.dataset.key}"]`)?.replaceWith(form);
    form.closest("details")?.setAttribute("open", "");
  }
}

element.addEventListener("input", (event) => event.target.form?.setAttribute("data-touched", ""));
element.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.ask && !confirm(form.dataset.ask)) return;
  const filled = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
  try {
    said.innerHTML = await (await mindaid.call(form.dataset.post, filled)).text();
  } catch (error) {
    return mindaid.showProblem(form, error);
  }
  form.removeAttribute("data-touched");
  await refresh().catch(tell);
  said.focus();
});
document.addEventListener("mindaid:tab", (event) => {
  if (event.detail === "treatment") refresh().catch(tell);
  else said.querySelector("[role=status]")?.remove();
});
if (mindaid.currentTab() === "treatment") refresh().catch(tell);
