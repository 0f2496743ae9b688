// Tests import source, but the command, threads and trial processes that they start run from the build.
export const setup = () => import("./prepare.js").then(() => {});
