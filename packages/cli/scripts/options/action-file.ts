import { Command } from "commander";
import { dump } from "js-yaml";
import { inputsOf } from "../../src/commands/action/inputs.ts";
import { defineWait } from "../../src/commands/judge.ts";

/** What `action.yml` declares. */
export function actionOf() {
  return {
    name: "kready",
    description: "Waits until Kubernetes resources or a cluster are ready, and writes the report to the job summary.",
    inputs: inputsOf(defineWait(new Command()).command),
    outputs: { ready: { description: '"true" or "false"' }, "exit-code": { description: "kready's exit code" } },
    runs: { using: "node24", main: "action/main.js" },
  };
}

/** The text of `action.yml`. */
export function actionFile(): string {
  return `# Made from the flags of \`kready wait\` by \`npm run generate\`.\n${dump(actionOf(), { lineWidth: -1, quotingType: '"' })}`;
}
