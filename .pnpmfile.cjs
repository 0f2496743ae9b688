// pnpm 10 prints a script's name on standard output, where it would spoil `pnpm exp fit … --json | jq`. Its setting
// `reporter` would silence a failing install too, and a linked `bin` in place of the script is cut off by Ctrl-C.
// pnpm 11 prints to standard error, but needs Node 22. `dir` finds the script from inside a package.
const runsExp = process.argv.includes("exp");

module.exports = {
  hooks: { updateConfig: (config) => (runsExp ? { ...config, reporter: "silent", dir: __dirname } : config) },
};
