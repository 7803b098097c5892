// What the service's pages do. The server writes all their text, in the course's language.

const ROOT = new URL("..", import.meta.url);
const $ = (id) => document.getElementById(id);

function complain(message) {
  $("trouble").textContent = message ?? "";
  $("trouble").hidden = !message;
}

async function post(address, body) {
  const response = await fetch(new URL(address, ROOT), { method: "POST", body, referrerPolicy: "same-origin" }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!reply || reply.error) throw new Error(reply?.error ?? $("trouble").dataset.offline);
  return reply;
}

/** A link's token is after its #. It becomes a cookie, and leaves the address bar. */
async function signIn() {
  const [token] = location.hash.match(/gf[0-9a-f]+/) ?? [];
  if (!token || location.pathname !== ROOT.pathname) return;
  history.replaceState(null, "", ROOT);
  $("page").hidden = true;
  try {
    await post("api/sign-in", JSON.stringify({ token }));
    location.reload();
  } catch (error) {
    $("page").hidden = false;
    complain(error.message);
  }
}

addEventListener("hashchange", signIn);
signIn();
