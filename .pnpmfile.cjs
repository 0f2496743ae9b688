// pnpm prints a script's name on standard output, where it would spoil `pnpm exp fit … --json | jq`.
// Silencing it here, for `exp` alone, leaves the messages of an install as they are.
const runsExp = process.argv.includes("exp");

module.exports = { hooks: { updateConfig: (config) => (runsExp ? { ...config, reporter: "silent" } : config) } };
