import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const BINARY = process.env.SMASHDAY_BINARY ?? join(import.meta.dirname, "../../target/release/smashday");

/** The real binary, on a free loopback port and its own data. */
export class Server {
  url = "";
  hostLink = "";
  private process?: ChildProcess;
  private readonly data = mkdtempSync(join(tmpdir(), "smashday-"));

  constructor(private readonly command: "serve" | "demo") {}

  /** Starting again keeps the port and the data. */
  async start(): Promise<this> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const data = this.command === "serve" ? ["--data", this.data] : [];
    const child = spawn(BINARY, [this.command, "--listen", listen, ...data], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    for await (const line of createInterface({ input: child.stdout })) {
      this.url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0] ?? this.url;
      this.hostLink = /http\S+\/host#\S+/.exec(line)?.[0] ?? "";
      if (this.command === "demo" || this.hostLink) return this;
    }
    throw new Error("The server did not start");
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const running = this.process;
    this.process = undefined;
    if (running?.kill(signal)) await once(running, "exit");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}
