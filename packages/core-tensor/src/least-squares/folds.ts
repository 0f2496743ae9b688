/** Gives at most `count` sets of rows to hold out, each in turn. They may overlap, as a grid's lines do. */
export type Folds = (count: number) => readonly Int32Array[];
