import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

export interface ServerSetup {
  /** Its `PATH` starts with these folders. */
  binFolders: string[];
  command(home: string): string[];
  environment?: Record<string, string>;
  options?(root: string): object;
  /** Whether a notification says that the project has been loaded. Without it, requests wait for that by themselves. */
  isReady?(method: string, parameters: Record<string, unknown>): boolean;
}

interface Message {
  id?: number;
  method?: string;
  params?: Record<string, unknown>;
  result?: unknown;
}

/** A client of the Language Server Protocol. The server gets a scratch home and nothing else of the environment. */
export class LanguageServer {
  private readonly home = mkdtempSync(join(tmpdir(), "booster-server-"));
  private readonly process;
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private readonly ready = Promise.withResolvers<void>();
  private lastId = 0;

  constructor(
    private readonly root: string,
    private readonly setup: ServerSetup,
  ) {
    const env = {
      HOME: this.home,
      PATH: [...setup.binFolders, process.env.PATH].join(delimiter),
      ...setup.environment,
    };
    this.process = Bun.spawn(setup.command(this.home), {
      cwd: root,
      env,
      stdin: "pipe",
      stdout: "pipe",
      stderr: "ignore",
    });
    void this.listen();
  }

  async start(): Promise<void> {
    const rootUri = pathToFileURL(this.root).href;
    await this.request("initialize", {
      processId: process.pid,
      rootUri,
      workspaceFolders: [{ uri: rootUri, name: "root" }],
      initializationOptions: this.setup.options?.(this.root),
      capabilities: {
        textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } },
        experimental: { serverStatusNotification: true },
      },
    });
    this.notify("initialized", {});
    if (this.setup.isReady) await this.ready.promise;
  }

  /** A request that fails is answered with nothing. */
  request<Result>(method: string, params: object): Promise<Result | undefined> {
    const { promise, resolve } = Promise.withResolvers<unknown>();
    this.waiting.set(++this.lastId, resolve);
    this.send({ id: this.lastId, method, params });
    return promise as Promise<Result | undefined>;
  }

  notify(method: string, params: object): void {
    this.send({ method, params });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.waiting.clear();
    this.process.kill();
    await this.process.exited;
    rmSync(this.home, { recursive: true, force: true });
  }

  private send(message: object): void {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.process.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    this.process.stdin.flush();
  }

  private async listen(): Promise<void> {
    let buffer = Buffer.alloc(0);
    for await (const chunk of this.process.stdout) {
      buffer = Buffer.concat([buffer, chunk]);
      for (let end = buffer.indexOf("\r\n\r\n"); end !== -1; end = buffer.indexOf("\r\n\r\n")) {
        const length = Number(/Content-Length: (\d+)/i.exec(buffer.toString("latin1", 0, end))?.[1]);
        if (buffer.length < end + 4 + length) break;
        this.receive(JSON.parse(buffer.toString("utf8", end + 4, end + 4 + length)));
        buffer = buffer.subarray(end + 4 + length);
      }
    }
    if (this.waiting.size > 0) throw new Error("the language server ended");
  }

  private receive({ id, method, params = {}, result }: Message): void {
    if (method === undefined) {
      this.waiting.get(id ?? 0)?.(result ?? undefined);
      this.waiting.delete(id ?? 0);
    } else if (id !== undefined)
      this.send({ id, result: Array.isArray(params.items) ? params.items.map(() => ({})) : null });
    else if (this.setup.isReady?.(method, params)) this.ready.resolve();
  }
}
