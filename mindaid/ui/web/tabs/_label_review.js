// Runs once, with `element` as the tab's area. The server sends finished, escaped HTML.
const [view, said] = ["labels-view", "labels-said"].map((id) => element.querySelector(`#${id}`));

function tell(error) {
  said.replaceChildren(mindaid.element("p", { className: "notice problem", role: "alert" }, error.message));
}

async function show(query = "") {
  view.innerHTML = await (await mindaid.call(`/labels/view${query}`)).text();
  said.replaceChildren();
}

async function press({ place, post, confirm: question }) {
  if (question && !confirm(question)) return;
  if (post === "download") return mindaid.download(await (await mindaid.call("/labels/download", {})).json());
  if (post) await mindaid.call(`/labels/${post}`, {});
  await show(place ? `?place=${place}` : "");
  view.focus();
}

async function begin(input) {
  const upload = new FormData();
  upload.append("file", input.files[0]);
  input.value = "";
  await mindaid.call("/labels/begin", upload);
  await show();
}

async function decide(form) {
  const { batch, at } = form.dataset;
  await mindaid.call("/labels/decide", { batch, place: Number(at), labels: new FormData(form).getAll("label") });
  await show(`?after=${at}`);
  (view.querySelector("form .main") ?? view).focus();
}

element.addEventListener("click", (event) => {
  const button = event.target.closest("[data-place], [data-post]");
  if (button) press(button.dataset).catch(tell);
});
element.addEventListener("change", ({ target }) => {
  if (target.files?.length) begin(target).catch(tell);
  else if (target.form) target.form.querySelector(".main").textContent = "Save my labels";
});
element.addEventListener("submit", (event) => {
  event.preventDefault();
  decide(event.target).catch(tell);
});
document.addEventListener("mindaid:tab", (event) => event.detail === "label_review" && show().catch(tell));
if (mindaid.currentTab() === "label_review") show().catch(tell);
