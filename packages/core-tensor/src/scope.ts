/** Disposes of all that it was given, when it is itself disposed of. */
export class Scope implements Disposable {
  readonly #owned: Disposable[] = [];

  own<T extends Disposable>(resource: T): T {
    this.#owned.push(resource);
    return resource;
  }

  [Symbol.dispose](): void {
    for (const resource of this.#owned.splice(0)) resource[Symbol.dispose]();
  }
}
