// What the service's pages do. The server writes all their text, in the course's language.

const ROOT = new URL("..", import.meta.url);
const WAIT_SECONDS = 5, PAUSE_MS = 500, RETRY_MS = 3000;
const $ = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let isSending = false, isWatching = false, refusal = "";

function complain(message) {
  $("trouble").textContent = message ?? "";
  $("trouble").hidden = !message;
}

async function call(address, body) {
  // Tabs share one cookie, which may by now be another student's.
  const headers = { "Gradefit-Page-Of": encodeURIComponent($("who")?.title ?? "") };
  const options = { method: body === undefined ? "GET" : "POST", body, headers, referrerPolicy: "same-origin" };
  const reply = await fetch(new URL(address, ROOT), options).then((response) => response.json()).catch(() => null);
  if (!reply || reply.error) throw new Error(reply?.error ?? $("trouble").dataset.offline);
  complain();
  return reply;
}

/** A link's token is after its #. It becomes a cookie, and leaves the address bar. */
async function signIn() {
  const [token] = location.hash.match(/gf[0-9a-f]+/) ?? [];
  if (!token) return;
  history.replaceState(null, "", ROOT);
  $("page").hidden = true;
  try {
    await call("api/sign-in", JSON.stringify({ token }));
    location.reload();
  } catch (error) {
    complain(error.message);
  }
}

function showOwnTimes() {
  for (const time of document.querySelectorAll("time")) {
    const { lang } = time.closest("[lang]");
    const locale = navigator.languages.find((own) => lang === "en" && own.startsWith("en")) ?? lang;
    time.textContent = new Date(time.dateTime).toLocaleString(locale, {
      weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
    });
  }
}

function showRefusal(reason) {
  refusal = reason;
  if (!$("refused")) return;
  $("reason").textContent = reason;
  $("refused").hidden = !reason;
}

async function redraw() {
  const response = await fetch($("work").dataset.address).catch(() => null);
  if (!response?.ok) throw new Error($("trouble").dataset.offline);
  $("page").replaceWith(new DOMParser().parseFromString(await response.text(), "text/html").getElementById("page"));
  showOwnTimes();
  showRefusal(refusal);
  watch();
}

/** Show the results once the work that waits has been graded. */
async function watch() {
  if (isWatching) return;
  isWatching = true;
  while ($("work")?.hasAttribute("data-waiting")) {
    try {
      const { status } = await call(`${$("work").dataset.handIn}?wait=${WAIT_SECONDS}`);
      if (status !== "waiting" && !isSending) await redraw();
      await pause(PAUSE_MS);
    } catch (error) {
      complain(error.message);
      await pause(RETRY_MS);
    }
  }
  isWatching = false;
}

function agreesTo(warning) {
  $("warning").textContent = warning;
  $("confirm").returnValue = "";
  $("confirm").showModal();
  return new Promise((resolve) => { $("confirm").onclose = () => resolve($("confirm").returnValue === "send"); });
}

async function handIn(file) {
  if (!file || isSending) return;
  const address = $("work").dataset.handIn, { largest, tooLarge } = $("file").dataset;
  showRefusal("");
  isSending = true;
  try {
    if (file.size > largest) throw new Error(tooLarge);
    const { late_warning: warning } = await call(address); // the page may be older than the due date
    if (warning && !await agreesTo(warning)) return;
    $("sending").hidden = false;
    await call(`${address}?${new URLSearchParams({ name: file.name })}`, file);
  } catch (error) {
    return showRefusal(error.message);
  } finally {
    isSending = false;
    $("sending").hidden = true;
    $("file").value = "";
  }
  await redraw().catch(() => location.reload());
  $("receipt")?.focus();
}

document.addEventListener("change", ({ target }) => target.id === "file" && handIn(target.files[0]));
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    if (!$("file")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", kind === "dragover");
    if (kind === "drop") handIn(event.dataTransfer.files[0]);
  });
}
document.addEventListener("submit", async (event) => {
  const form = event.target, button = form.querySelector("button");
  if (!form.dataset.post) return;
  event.preventDefault();
  showRefusal("");
  button.disabled = true;
  await call(form.dataset.post, JSON.stringify(Object.fromEntries(new FormData(form)))).then(redraw).catch((error) => complain(error.message));
  button.disabled = false;
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-sign-out]")) call("api/sign-out", "").then(({ next }) => location.assign(next ?? ROOT), (error) => complain(error.message));
});
addEventListener("beforeunload", (event) => isSending && event.preventDefault());
addEventListener("hashchange", signIn);

showOwnTimes();
signIn();
watch();
