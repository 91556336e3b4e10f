import { valueAt } from "../../src/clients/config-format";
import { protocolAt, type ToolCall } from "./protocols";

/** What a client asked of the model, as JSON text. */
interface ModelRequest {
  tools: string;
  prompt: string;
}

/** The calls to answer a request with; none ends the run. `turn` counts from 0. */
type Script = (turn: number) => readonly ToolCall[];

/** A scripted model on loopback. Requests that offer no tools, as for a session's title, are no turns. */
export function startStandIn(script: Script) {
  const requests: ModelRequest[] = [];
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(received) {
      const protocol = protocolAt(new URL(received.url).pathname);
      if (!protocol || received.method !== "POST") return new Response(null, { status: 404 });
      const body = await received.json();
      const request = { tools: JSON.stringify(protocol.tools(body)), prompt: JSON.stringify(protocol.prompt(body)) };
      const calls = request.tools === "[]" ? [] : script(requests.push(request) - 1);
      const events = protocol.answer(calls).map((event) => {
        const type = valueAt(event, ["type"]);
        return `${type ? `event: ${type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
      });
      return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
    },
  });
  return { url: server.url.origin, requests, [Symbol.dispose]: () => void server.stop(true) };
}
