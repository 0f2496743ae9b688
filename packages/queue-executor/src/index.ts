import { definePlugin, type Executor } from "@swimlab/plugin-api";

/** BullMQ loads on first use. */
const executor = (name: string, description: string): Executor => ({
  name,
  description,
  submit: async (submission, context) => (await import("./submit.ts")).submit(submission, context),
  serve: async (accept, context) => (await import("./serve.ts")).serve(accept, context),
});

export default definePlugin({
  name: "queue-executor",
  executors: [executor("redis", "a BullMQ queue on a Redis server"), executor("rediss", "the same over TLS")],
});
