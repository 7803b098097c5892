// Calls to the server. `gradefit mark` puts its token after the # of the address, so that no
// request's address holds it. `gradefit serve` knows its markers by a cookie.

/** The server understood, and said no. Any other failure may pass. */
export class Refusal extends Error {}

const PATIENCE_MS = 90_000;

export async function call(name, request = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    signal: AbortSignal.timeout(PATIENCE_MS),
    headers: location.hash ? { Authorization: `Bearer ${location.hash.slice(1)}` } : {},
    body: JSON.stringify(request, (_, value) => value?.toWellFormed?.() ?? value),
  }).catch(() => {
    throw new Error("The server does not answer. Is it still running?");
  });
  const reply = await response.json().catch(() => ({ error: "The server failed. Its terminal says why." }));
  if (reply.error) throw new (response.status === 400 ? Refusal : Error)(reply.error);
  return reply;
}
