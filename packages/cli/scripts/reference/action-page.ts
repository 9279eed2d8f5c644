import { actionOf } from "../options/action-file.ts";
import { codes, page, plain, table } from "./markdown.ts";

/** The inputs and outputs of the GitHub Action. */
export function actionPage(): string {
  const { description, inputs, outputs } = actionOf();
  const rowsOf = (entries: typeof inputs): string[][] =>
    Object.entries(entries).map(([name, entry]) => [codes([name]), plain(entry.description)]);
  return page("The GitHub Action", "the flags of `kready wait`", [
    `${description} [Installing](install.md#github-actions) says how it runs.`,
    table(["Input", "Meaning"], rowsOf(inputs)),
    table(["Output", "Meaning"], rowsOf(outputs)),
  ]);
}
