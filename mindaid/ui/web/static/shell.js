// What the other scripts and the Gradio components share.
window.mindaid = (() => {
  const STOPPED = "mindaid isn't answering. Check that it is still running, and that you can reach it.";

  // Resolves to a good response, or throws an error that is fit to show.
  async function call(path, body) {
    const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const options = body === undefined ? {} : { method: "POST", ...(body instanceof FormData ? { body } : json) };
    const response = await fetch(path, options).catch(() => Promise.reject(new Error(STOPPED)));
    if (response.ok) return response;
    const { error, question } = await response.json();
    throw Object.assign(new Error(error), { question, status: response.status });
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const button = (label, onclick) => element("button", { type: "button", className: "button small", onclick }, label);

  function watchActions(area, send, watch) {
    let pressed = null;
    area.tabIndex = -1;
    area.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (!button || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
      const text = button.closest("li")?.querySelector("textarea, input")?.value ?? "";
      pressed = button;
      send({ action: button.dataset.action, id: button.dataset.id, text });
    });
    watch("value", () => {
      // Gradio reuses elements, so a field could keep text that was typed for a row that has since moved.
      for (const field of area.querySelectorAll("textarea")) field.value = field.defaultValue;
      if (pressed && !pressed.isConnected) area.focus({ preventScroll: true });
      pressed = null;
    });
  }

  return {
    STOPPED,
    call,
    element,
    button,
    watchActions,
    announce(text) {
      document.getElementById("announcer").replaceChildren(text);
    },
    download(link) {
      if (link) Object.assign(document.createElement("a"), { href: link, download: "" }).click();
    },
    showProblem(form, error) {
      Object.assign(form.querySelector("[role=alert]"), { hidden: false, textContent: error.message });
    },
  };
})();
