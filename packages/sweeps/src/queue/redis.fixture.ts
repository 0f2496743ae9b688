import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { project, until } from "../project.fixture.ts";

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
  const [{ launch }, port] = [project(), await freePort()];
  const words = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
  let server = null;
  const redis = {
    host: `127.0.0.1:${port}`,
    url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    async start() {
      server = launch("redis-server", words);
      await until(() => server.stdout.includes("Ready to accept connections"));
    },
    async kill() {
      server.child.kill("SIGKILL");
      await server.ended;
    },
  };
  await redis.start();
  return redis;
}
