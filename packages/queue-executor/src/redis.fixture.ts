import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

export const PASSWORD = "hunter2/#@";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A server on loopback for one test. It persists nothing, so a restart forgets everything. */
export async function startRedis() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "swimlab-redis-"));
  const words = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
  let [server, ended] = [];
  const redis = {
    /** For the test's own files too. */
    folder,
    host: `127.0.0.1:${port}`,
    url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    async start() {
      server = spawn("redis-server", words, { cwd: folder });
      ended = once(server, "close");
      let log = "";
      server.stdout.on("data", (text) => {
        log += text;
      });
      await vi.waitUntil(() => log.includes("Ready to accept connections"), { timeout: 50_000, interval: 20 });
    },
    async kill() {
      server.kill("SIGKILL");
      await ended;
    },
  };
  onTestFinished(() => redis.kill().then(() => rmSync(folder, { recursive: true })));
  await redis.start();
  return redis;
}
