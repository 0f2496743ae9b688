import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { checkOutput, writeAtomically } from "@swimlab/data-io";
import { toPng } from "@swimlab/figures/charts";
import type { Picture } from "./drawing.ts";

/** NAME.svg and NAME.png for each picture. If any of these names is refused, nothing is written. */
export async function savePictures(folder: string, pictures: readonly Picture[]): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new InputError(`cannot make the folder ${folder}: ${error.message}`);
  });
  for (const { name } of pictures) {
    for (const ending of [".svg", ".png"]) await checkOutput(join(folder, name + ending), "picture");
  }
  await Promise.all(
    pictures.map(async ({ name, svg }) => {
      await writeAtomically(join(folder, `${name}.svg`), svg);
      await writeAtomically(join(folder, `${name}.png`), await toPng(svg));
    }),
  );
}
