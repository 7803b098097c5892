// Calls to the server. The token is after the # of the address, so no request's address holds it.

/** The server understood, and said no. Any other failure may pass. */
export class Refusal extends Error {}

const PATIENCE_MS = 90_000;

export async function call(name, request = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    signal: AbortSignal.timeout(PATIENCE_MS),
    headers: { Authorization: `Bearer ${location.hash.slice(1)}` },
    body: JSON.stringify(request, (_, value) => value?.toWellFormed?.() ?? value),
  }).catch(() => {
    throw new Error("The server does not answer. Is `gradefit mark` still running?");
  });
  const reply = await response.json().catch(() => ({ error: "The server failed. Its terminal says why." }));
  if (reply.error) throw new (response.status === 400 ? Refusal : Error)(reply.error);
  return reply;
}
