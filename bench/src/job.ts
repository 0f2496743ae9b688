// One measurement in a fresh process: job.js NAME ARGUMENTS. Prints one line of JSON.
import { jobs } from "./jobs/index.ts";

const [name, args] = process.argv.slice(2);
const result = await (jobs as Record<string, (args: never) => Promise<object>>)[name](JSON.parse(args) as never);
console.log(JSON.stringify({ ...result, peakMiB: process.resourceUsage().maxRSS / 1024 }));
