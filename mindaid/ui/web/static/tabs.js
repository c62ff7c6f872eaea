// The row of tabs. It arrives after the header, because the server knows its tabs only once Gradio has loaded.
(() => {
  document.getElementById("starting").remove();
  document.getElementById("sections").append(document.getElementById("tab-buttons").content);
  // Gradio adds more styles to the head as it runs, and both those and ours have to come after its first ones.
  document.head.prepend(...document.querySelectorAll("#gradio-head > :is(style, link)"));

  const more = document.getElementById("more");
  const tabButtons = [...document.querySelectorAll("#sections [data-open-tab]")];
  let current = tabButtons[0].dataset.openTab;
  let tellGradio = null;

  function markTab() {
    for (const button of tabButtons) button.ariaCurrent = button.dataset.openTab === current ? "page" : null;
  }

  function openTab(name) {
    current = name;
    markTab();
    tellGradio?.();
    document.getElementById("app").scrollTop = 0;
    // For a tab that has a script of its own.
    document.dispatchEvent(new CustomEvent("mindaid:tab", { detail: name }));
  }

  // On a narrow screen, the tabs that would make a second row move under More.
  const mainButtons = tabButtons.filter((button) => !more.contains(button));
  function fitTabs() {
    more.before(...mainButtons);
    for (const button of mainButtons.slice(1).reverse()) {
      if (more.offsetTop > mainButtons[0].offsetTop + 10) more.querySelector(".menu").prepend(button);
    }
  }

  function closeMore() {
    if (more.open && more.contains(document.activeElement)) more.querySelector("summary").focus();
    more.open = false;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-open-tab]");
    if (button || !more.contains(event.target)) closeMore();
    if (button) openTab(button.dataset.openTab);
  });
  more.addEventListener("keydown", (event) => event.key === "Escape" && closeMore());
  let fittedWidth = null;
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== fittedWidth) requestAnimationFrame(fitTabs);
    fittedWidth = contentRect.width;
  }).observe(more.parentElement);
  markTab();

  Object.assign(mindaid, {
    openTab,
    currentTab: () => current,
    connectTabs(relay) {
      tellGradio = relay;
      // Another tab may have been chosen while Gradio was loading, and an evaluator has no chat.
      if (current !== "chat") setTimeout(relay);
    },
  });
})();
