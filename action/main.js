// The GitHub Action. The command reads the inputs from the environment itself, so no shell or process list sees them.
import "../scripts/set-up.js";

process.argv.splice(2, Infinity, "action");
await import(new URL("../packages/cli/dist/bin.cjs", import.meta.url).href);
