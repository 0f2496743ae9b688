import { create, globals } from "webgpu";

Object.assign(globalThis, globals);

export interface Adapter {
  /** An instance of Dawn that offers this adapter alone. It must live as long as any device of it. */
  readonly instance: GPU;
  readonly description: string;
  readonly software: boolean;
}

/** Dawn has no list of adapters, but names them all when asked for one that does not exist. */
async function adapterNames(): Promise<string[]> {
  try {
    await create(["adapter=\u0001"]).requestAdapter();
    return [];
  } catch (error) {
    const listed = [...String(error).matchAll(/backend: '(\w+)', name: '([^']+)'/g)];
    return [...new Set(listed.filter(([, backend]) => !/null|opengl/i.test(backend)).map(([, , name]) => name))];
  }
}

const found: Adapter[] = [];
for (const name of await adapterNames()) {
  const instance = create([`adapter=${name}`]);
  const info = (await instance.requestAdapter().catch(() => undefined))?.info;
  const software = Boolean(info?.isFallbackAdapter) || /llvmpipe|swiftshader|basic render/i.test(name);
  if (info) found.push({ instance, software, description: software ? `${name}, a software adapter` : name });
}
const cards = found.filter(({ software }) => !software);

/** The cards with distinct names or, without any, one software adapter. */
export const usableAdapters = cards.length > 0 ? cards : found.slice(0, 1);
