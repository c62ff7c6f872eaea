// The chat. Text only ever enters the page as text nodes, so nothing in it can be read as markup.
mindaid.startChat = () => {
  const byId = (id) => document.getElementById(id);
  const [chat, transcript, messages, choices, box] = ["chat", "transcript", "messages", "choices", "message"].map(byId);
  // Resolves to the id of the conversation on show, or to null if it could not be opened.
  let conversation = null;
  let lastWanted = null;
  let following = true;
  let alertTimer = null;
  const shared = "shared" in byId("app").dataset;

  const { element, button } = mindaid;
  const focusBox = () => !byId("help").open && box.focus({ preventScroll: true });
  const follow = () => following && transcript.scrollTo(0, transcript.scrollHeight);

  function helpButton() {
    const made = button("Show who I can call", null);
    made.dataset.help = "";
    return made;
  }

  function bubble(text, byPerson) {
    const speaker = element("span", { className: "unseen" }, byPerson ? "You: " : "mindaid: ");
    const className = `said ${byPerson ? "person" : "assistant"}`;
    return element("div", { className }, speaker, element("p", { className: "plain", dir: "auto" }, text));
  }

  function complete(made, said) {
    made.classList.remove("waiting");
    made.querySelector(".plain").textContent = said.text;
    const linked = new Set();
    const sources = said.sources.map((source, place) => {
      const links = source.links
        .filter(({ url }) => !linked.has(url) && linked.add(url))
        .map(({ text, url }) => element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, text));
      return element("li", {}, `[${place + 1}] ${source.text}`, ...links);
    });
    if (sources.length) made.append(element("ol", { className: "sources", ariaLabel: "Sources" }, ...sources));
    if (said.urgent) made.append(helpButton());
    return made;
  }

  function fail(made, error, retry) {
    made.classList.remove("waiting");
    const again = button("Try again", () => {
      retry();
      focusBox();
    });
    const buttons = element("div", { className: "buttons" }, again, helpButton());
    const signedOut = shared && error.status === 401;
    // In another tab, so that what they wrote is still here to send again.
    if (signedOut) buttons.append(element("a", { className: "button small", href: "/sign-in", target: "_blank" }, "Sign in"));
    const text = signedOut ? "You've been signed out, so this wasn't sent. Sign in, then try again." : error.message;
    made.append(element("p", { className: "notice problem", role: "alert" }, text), buttons);
  }

  function offer(labels) {
    choices.replaceChildren(...labels.map((label) => button(label, () => send(label))));
  }

  function open(wanted) {
    const before = [...messages.children];
    const opening = mindaid.call("/chat/open", wanted).then((response) => response.json());
    lastWanted = wanted;
    conversation = opening.then(
      (shown) => {
        if (wanted !== lastWanted) return shown.conversation;
        const all = shown.messages.map((said) => complete(bubble("", said.by_person), said));
        const whole = () => open({ conversation: shown.conversation, whole: true });
        if (shown.has_earlier) all.unshift(button("Show earlier messages", whole));
        // Anything sent while this was loading stays.
        for (const old of before) old.remove();
        messages.prepend(...all);
        offer(shown.messages.at(-1).choices);
        following = !wanted.whole;
        if (wanted.whole) transcript.focus();
        else mindaid.announce(shown.messages.at(-1).text);
        follow();
        return shown.conversation;
      },
      (error) => {
        fail(messages.appendChild(bubble("", false)), error, () => open(wanted));
        return null;
      },
    );
  }

  async function* events(response) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (;;) {
      const { done, value } = await reader.read().catch(() => ({ done: true }));
      if (done) throw new Error(mindaid.STOPPED);
      const lines = (rest + value).split("\n");
      rest = lines.pop();
      yield* lines.map((line) => JSON.parse(line));
    }
  }

  // Adds an empty reply for `work` to fill, with a way to try again if it fails.
  async function answer(work, made = messages.appendChild(bubble("", false))) {
    made.classList.add("waiting");
    try {
      const said = await work(made.querySelector(".plain"));
      complete(made, said);
      if (made === messages.lastElementChild) offer(said.choices);
      if (made.isConnected) mindaid.announce(said.text);
      watchAlerts(500);
    } catch (error) {
      fail(made, error, () => {
        const fresh = bubble("", false);
        made.replaceWith(fresh);
        answer(work, fresh);
      });
    }
  }

  function begin(text) {
    messages.append(bubble(text, true));
    offer([]);
    following = true;
    focusBox();
    document.dispatchEvent(new Event("mindaid:sent"));
  }

  function send(message) {
    begin(message);
    answer(async (shown) => {
      // A conversation that failed to open must not stop someone from being heard.
      conversation = conversation.then((id) => id ?? crypto.randomUUID().replaceAll("-", ""));
      const response = await mindaid.call("/chat/send", { conversation: await conversation, message });
      for await (const event of events(response)) {
        if (event.error) throw new Error(event.error);
        if (event.done) return event.done;
        shown.append(event.piece);
      }
    });
  }

  function addExport(file) {
    begin(file.name);
    answer(async (shown) => {
      const place = element("div", {});
      shown.after(place);
      const summary = await mindaid.addExport(file, place).finally(() => place.remove());
      focusBox();
      return { text: summary ?? "Nothing was added.", sources: [], choices: summary ? ["How did I sleep this week?"] : [] };
    });
  }

  // Says "sent" only of an alert that the server has stored.
  function watchAlerts(afterMs) {
    clearTimeout(alertTimer);
    if (!shared) return;
    alertTimer = setTimeout(async () => {
      const text = await mindaid.call("/sharing/status").then((response) => response.json(), () => null);
      const line = byId("alert-status");
      if (text !== null && text !== line.textContent) Object.assign(line, { hidden: !text, textContent: text });
      if (!line.hidden || afterMs < 4000) watchAlerts(Math.min(afterMs * 2 + 1000, 15000));
    }, afterMs);
  }

  async function watchModel() {
    const response = await mindaid.call("/api/status").catch(() => null);
    if (!response) return;
    const { model } = await response.json();
    const meanwhile = "You can talk now, and replies will be simpler";
    const text = {
      loading: `${model.detail || "Getting ready"}. ${meanwhile} until it's ready.`,
      failed: `The language model didn't load. ${model.detail} ${meanwhile}.`,
    }[model.state];
    Object.assign(byId("model-status"), { hidden: !text, textContent: text ?? "" });
    if (model.state === "failed") mindaid.announce(text);
    if (model.state === "loading") setTimeout(watchModel, 1000);
  }

  byId("compose").addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value.trim());
    box.value = "";
    focusBox();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    byId("compose").requestSubmit();
  });
  byId("new-conversation").addEventListener("click", () => {
    open({ new: true });
    focusBox();
  });
  mindaid.watchDrops(chat, (files) => files.forEach(addExport));
  document.addEventListener("click", (event) => {
    const id = event.target.closest("[data-conversation]")?.dataset.conversation;
    if (!id) return;
    open({ conversation: id });
    mindaid.openTab("chat");
  });

  // New text keeps the end in view, unless the person has scrolled up to read.
  let lastTop = 0;
  transcript.addEventListener("scroll", () => {
    const atEnd = transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < 40;
    following = atEnd || (following && transcript.scrollTop >= lastTop);
    lastTop = transcript.scrollTop;
  });
  const resized = new ResizeObserver(follow);
  resized.observe(messages);
  resized.observe(transcript);
  // Whenever the chat comes into view, the person can simply type.
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && focusBox()).observe(box);

  mindaid.reloadChat = async () => open({ conversation: await conversation });
  open({});
  watchModel();
  watchAlerts(0);
};
