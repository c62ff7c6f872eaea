(() => {
  const byId = (id) => document.getElementById(id);
  mindaid.hideRecoveryOffer = () => {
    byId("recovery")?.remove();
  };
  if (!byId("first-run")) return;
  const [form, young, country, timezone] = ["welcome", "young", "country", "timezone"].map(byId);

  function guessPlace() {
    const zoneOf = (timeZone) => new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    const own = zoneOf(undefined);
    // Browsers know some zones by older names, such as Asia/Calcutta, and do not know the newest at all.
    const known = (option) => {
      try {
        return zoneOf(option.value) === own;
      } catch {
        return false;
      }
    };
    const options = [...timezone.options];
    const zone = options.find((option) => option.value === own) ?? options.find(known);
    if (!timezone.disabled) timezone.value = (zone ?? timezone.appendChild(new Option(own))).value;
    // The zone is the better sign: browsers everywhere are set to US English.
    if (!country.disabled) country.value = zone?.dataset.country || navigator.language.split("-")[1] || "";
    if (country.selectedIndex < 0) country.value = "";
  }

  async function showYoung(shown) {
    [form.hidden, young.hidden] = [shown, !shown];
    (shown ? young.querySelector("h2") : byId("under-18")).focus();
    const lines = await mindaid.call(`/help/lines?young=true&country=${country.value}`);
    byId("young-lines").innerHTML = await lines.text();
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await mindaid.call("/first-run", { country: country.value, timezone: timezone.value });
    } catch (error) {
      return mindaid.showProblem(form, error);
    }
    byId("first-run").remove();
    for (const id of ["sections", "recovery", "app"]) byId(id)?.removeAttribute("hidden");
    mindaid.openTab?.("chat");
  });
  byId("recovery-show")?.addEventListener("click", async ({ target }) => {
    target.hidden = true;
    const text = byId("recovery-text");
    try {
      text.innerHTML = await (await mindaid.call("/first-run/recovery-code", {})).json();
    } catch (error) {
      text.textContent = error.message;
    }
    mindaid.announce(text.textContent);
    Object.assign(byId("recovery-close"), { textContent: "Done" }).focus();
  });
  byId("recovery-close")?.addEventListener("click", () => {
    mindaid.hideRecoveryOffer();
    byId("message")?.focus();
  });
  // Someone who has started talking needs the room. The offer stays in Settings.
  document.addEventListener("mindaid:sent", () => byId("recovery-show")?.hidden || mindaid.hideRecoveryOffer());
  byId("under-18").addEventListener("click", () => showYoung(true));
  byId("young-back").addEventListener("click", () => showYoung(false));
  country.addEventListener("change", () => mindaid.showLinesFor(country.value));
  guessPlace();
  mindaid.showLinesFor(country.value);
})();
