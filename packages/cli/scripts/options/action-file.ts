import { Command } from "commander";
import { dump } from "js-yaml";
import { inputsOf } from "../../src/commands/action/inputs.ts";
import { defineWait } from "../../src/commands/judge.ts";

/** The text of `action.yml`. */
export function actionFile(): string {
  const action = {
    name: "kready",
    description: "Waits until Kubernetes resources or a cluster are ready, and writes the report to the job summary.",
    inputs: inputsOf(defineWait(new Command()).command),
    outputs: { ready: { description: '"true" or "false"' }, "exit-code": { description: "kready's exit code" } },
    runs: { using: "node24", main: "action/main.js" },
  };
  return `# Made from the flags of \`kready wait\` by \`npm run options\`.\n${dump(action, { lineWidth: -1, quotingType: '"' })}`;
}
