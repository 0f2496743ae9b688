import { InputError, unknownName } from "@swimlab/core-tensor";
import type { Executor, Registry } from "@swimlab/plugin-api";

/** The executor for a queue's URL. No message quotes the URL, which may hold a password. */
export function executorFor(address: string, registry: Registry): { executor: Executor; url: URL } {
  if (!/^[a-z][a-z\d+.-]*:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InputError("the queue must be a URL such as redis://host:6379, with any password percent-encoded");
  }
  const url = new URL(address);
  const scheme = url.protocol.slice(0, -1);
  const known = registry.names("executors");
  if (known.includes(scheme)) return { executor: registry.get("executors", scheme), url };
  throw new InputError(unknownName("kind of queue", scheme, known));
}
