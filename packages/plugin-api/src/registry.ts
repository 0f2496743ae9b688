import { type Entry, InputError, unknownName } from "@swimlab/core-tensor";
import { type Contributions, type Kind, kinds, type Plugin } from "./plugin.ts";

const WITH_ARGUMENTS = /^([^()]+)\(([^()]*)\)$/;

/** Everything that a set of plugins contributes, by kind and name. */
export class Registry {
  readonly plugins: readonly Plugin[];
  readonly #entries = new Map<Kind, Map<string, { entry: Entry; plugin: Plugin }>>();

  constructor(plugins: readonly Plugin[]) {
    this.plugins = plugins;
    for (const kind of Object.keys(kinds) as Kind[]) this.#entries.set(kind, new Map());
    for (const plugin of plugins) this.#add(plugin);
  }

  names(kind: Kind): string[] {
    return this.all(kind).map(({ name }) => name);
  }

  /** In the order of their plugins. */
  all<K extends Kind>(kind: K): Contributions[K][] {
    return [...(this.#entries.get(kind)?.values() ?? [])].map(({ entry }) => entry as Contributions[K]);
  }

  /** @param name A registered name, or one with arguments such as `rational(5, 3)`. */
  get<K extends Kind>(kind: K, name: string): Contributions[K] {
    const { entry } = this.#find(kind, name);
    const list = WITH_ARGUMENTS.exec(name)?.[2];
    if (list === undefined) return entry as Contributions[K];
    const args = list.split(",").map((text) => (text.trim() === "" ? Number.NaN : Number(text)));
    if (!entry.withArguments) throw new InputError(`the ${kinds[kind]} "${entry.name}" takes no arguments`);
    if (!args.every(Number.isFinite)) throw new InputError(`the arguments of ${JSON.stringify(name)} must be numbers`);
    return { ...entry, ...entry.withArguments(...args), name } as Contributions[K];
  }

  /** The plugin that contributes an entry. */
  owner(kind: Kind, name: string): Plugin {
    return this.#find(kind, name).plugin;
  }

  #find(kind: Kind, name: string) {
    const base = WITH_ARGUMENTS.exec(name)?.[1] ?? name;
    const found = this.#entries.get(kind)?.get(base);
    if (!found) throw new InputError(unknownName(kinds[kind], base, this.names(kind)));
    return found;
  }

  #add(plugin: Plugin): void {
    const { name, ...contributions } = plugin;
    const fault = (problem: string) => new InputError(`plugin "${name}": ${problem}`);
    for (const [kind, list] of Object.entries(contributions) as [Kind, readonly Entry[]][]) {
      const entries = this.#entries.get(kind);
      if (!entries) throw fault(unknownName("key", kind, Object.keys(kinds)));
      if (!Array.isArray(list)) throw fault(`"${kind}" must be an array`);
      for (const entry of list) {
        if (typeof entry?.name !== "string" || !/^[^()]+$/.test(entry.name)) {
          throw fault(`each ${kinds[kind]} needs a name, without brackets`);
        }
        // Unnoticed, it would be taken for a CPU in float64.
        if (kind === "backends" && "accelerator" in entry) {
          throw fault(`the backend "${entry.name}" must say "device" for "accelerator", and declare its "precision"`);
        }
        const rival = entries.get(entry.name)?.plugin.name;
        if (rival)
          throw new InputError(`plugins "${rival}" and "${name}" both define the ${kinds[kind]} "${entry.name}"`);
        entries.set(entry.name, { entry, plugin });
      }
    }
  }
}
