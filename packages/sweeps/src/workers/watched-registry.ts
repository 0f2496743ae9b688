import { type Contributions, type Kind, type Plugin, Registry } from "@swimlab/plugin-api";

/** Notes whose entries are looked up: a method that calls another by name depends on that one's code too. */
export class WatchedRegistry extends Registry {
  readonly used = new Set<Plugin>();

  override get<K extends Kind>(kind: K, name: string): Contributions[K] {
    this.used.add(this.owner(kind, name));
    return super.get(kind, name);
  }

  override all<K extends Kind>(kind: K): Contributions[K][] {
    const entries = super.all(kind);
    for (const { name } of entries) this.used.add(this.owner(kind, name));
    return entries;
  }
}
