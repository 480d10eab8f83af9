// Play a match of each game against the bot, with types generated from the schema.
//
//   npm install && npm run build && node play.js http://127.0.0.1:8000
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];

// This stops compiling if moves, events or tables ever come out as `any`.
type IsAny<T> = 0 extends 1 & T ? true : false;
const untyped: IsAny<Schemas["Move"] | Schemas["Event"] | Schemas["Table"]> = false;

function answer<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

/** Repeat the very same request while the server is away or busy, for about a minute. */
async function answered<T extends { response: Response }>(request: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < 60; tries++) {
    const result = await request().catch(() => null);
    if (result && ![429, 502, 503, 504].includes(result.response.status)) return result;
    const seconds = Number(result?.response.headers.get("Retry-After")) || 1;
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  throw new Error("The server does not answer.");
}

const baseUrl = process.argv[2];
const { token } = answer(await createClient<paths>({ baseUrl }).POST("/api/v1/players/guest/", { body: {} }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

/** The match's stream, until it drops or keeps us waiting for 5 seconds. `fetch` undoes the gzip. */
async function* follow(match_id: string): AsyncGenerator<Schemas["Update"], undefined> {
  const connection = new AbortController();
  const patience = setTimeout(() => connection.abort(), 5000).unref();
  try {
    const params = { path: { match_id }, query: { compress: true } };
    const { data } = await api.GET("/api/v1/matches/{match_id}/stream/", { params, parseAs: "stream", signal: connection.signal });
    let unfinished = "";
    for await (const text of data?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((each) => each.startsWith("data: "))) {
        yield JSON.parse(line.slice(6));
        patience.refresh();
      }
    }
  } catch {
    // The caller plays on without it.
  }
}

for (const ruleset of ["tennis", "golf"] as const) {
  let match = answer(await api.POST("/api/v1/matches/", { body: { ruleset } }));
  const pushes = follow(match.id);
  let streaming = !(await pushes.next()).done; // A stream that works says something at once.
  while (match.legal_moves.length) {
    const params = { path: { match_id: match.id } };
    const body = { version: match.version, move: match.legal_moves[0] };
    const headers = streaming ? { Prefer: "return=minimal" } : {};
    const { data, error, response } = await answered(() => api.POST("/api/v1/matches/{match_id}/moves/", { params, body, headers }));
    const isStored = response.status === 204;
    const update = isStored ? (await pushes.next()).value : data;
    if (!update) streaming = false;
    // With no push, ask for the whole answer. A move that is sent twice is played once.
    if (!update && isStored) continue;
    if (!update) {
      // Take the server's word, even for a lower version: it may have been restored.
      const latest = answer(await answered(() => api.GET("/api/v1/matches/{match_id}/", { params })));
      if (JSON.stringify(latest) === JSON.stringify(match)) throw new Error(error?.detail);
      match = latest;
      continue;
    }
    match = update.match;
    for (const event of update.moves.flatMap((entry) => entry.events)) {
      if (event.type === "game_won") console.log("games:", event.games);
      if (event.type === "round_ended") console.log("totals:", event.score.totals);
    }
  }
  await pushes.return(undefined);
  const score = match.table?.ruleset === "tennis" ? match.table.sets : match.table?.totals;
  console.log(`${ruleset} was won by seats ${match.result?.winners}:`, score);
}
