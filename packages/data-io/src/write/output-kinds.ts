// How an earlier output is told from any other file. A writer that changes how its files open must change it here too.
import { extname } from "node:path";
import { isSavedDatasetArchive } from "../formats/saved-dataset.ts";
import { isUnmarkedPng, isUnmarkedSvg } from "./unmarked-pictures.ts";

export interface OutputKind {
  /** Follows "it is no" in a message. */
  readonly noun: string;
  /** The endings that stand for this kind, where a caller names none. */
  readonly endings?: readonly string[];
  /** @param head The file's first bytes, as one Latin-1 character each. */
  recognises(head: string, file: string): boolean | Promise<boolean>;
}

const opensAs =
  (...openings: RegExp[]) =>
  (head: string) =>
    openings.some((opening) => opening.test(head));

/** Only the metadata's `format` counts, so a damaged model or one of a newer version is a model too. */
const model: OutputKind = {
  noun: "model file of swimlab's",
  endings: [".safetensors"],
  // Safetensors is 8 bytes of length, then JSON, which holds no control bytes but white space.
  recognises: opensAs(/^.{8}\{[\s -\xff]*?"format"\s*:\s*"swimlab"/s),
};

const onnx: OutputKind = {
  noun: "ONNX export of swimlab's",
  endings: [".onnx"],
  // Protobuf's fields 1, the IR version, and 2, the producer's name.
  recognises: (head) => head[0] === "\x08" && head.startsWith("\x12\x07swimlab", 2),
};

const dataset: OutputKind = {
  noun: "dataset that swimlab saved",
  endings: [".npz"],
  recognises: (head, file) => head.startsWith("PK") && isSavedDatasetArchive(file),
};

/** An attribute of the SVG's root, or a text chunk that follows the PNG's header of 33 bytes and its own length. */
const isMarkedPicture = opensAs(/^<svg [^>]*data-software="swimlab"/, /^\x89PNG.{33}tEXtSoftware\0swimlab/s);

const picture: OutputKind = {
  noun: "picture that swimlab drew",
  endings: [".png", ".svg"],
  recognises: (head) => isMarkedPicture(head) || isUnmarkedSvg(head) || isUnmarkedPng(head),
};

/** Each format opens in a way of its own, which serves as its marker. Git may have turned the line ends into CRLF. */
const report: OutputKind = {
  noun: "report of swimlab's",
  recognises: opensAs(
    /^# .*\r?\n\r?\n[\d,]+ trials?: (?:[\d,]+ (?:succeeded|failed|not run)(?:, )?)+\.\r?\n/,
    /^% .*\r?\n% Needs \\usepackage\{booktabs,graphicx\}\.\r?\n/,
    /^<!doctype html>\s+(?:<[^>]*>\s+){4}<meta [^>]*"default-src 'none'; img-src data: blob:; [^>]*>\s+<link rel="icon" href="data:,">/,
    /^\[\r?\n(?: {2}\{"id":"\w+","dataset":.*,"seed":.*,"status":|\]\s*$)/,
    /^id,dataset,method,seed,status,/,
  ),
};

const manifest: OutputKind = {
  noun: "manifest of a sweep",
  recognises: opensAs(/^\s*\{\s*"format"\s*:\s*\d+\s*,.*?"cpuBackend"\s*:/s),
};

/** Nothing says who wrote an .npy file. */
const array: OutputKind = {
  noun: "NumPy array",
  endings: [".npy"],
  recognises: (head) => head.startsWith("\x93NUMPY"),
};

/** Nor a CSV file, so any text passes that is not plainly something else: JSON, markup or a report. */
const table: OutputKind = {
  noun: "CSV table of points",
  endings: [".csv"],
  recognises: (head, file) => !/\0|^[\s[]*\{\s*"|^\s*<(?:[?!]|svg|html)/.test(head) && !report.recognises(head, file),
};

export const OUTPUT_KINDS = { model, onnx, dataset, picture, report, manifest, array, table };

export type OutputKindName = keyof typeof OUTPUT_KINDS;

export const kindByEnding = (file: string): OutputKindName | undefined =>
  (Object.keys(OUTPUT_KINDS) as OutputKindName[]).find((kind) =>
    OUTPUT_KINDS[kind].endings?.includes(extname(file).toLowerCase()),
  );
