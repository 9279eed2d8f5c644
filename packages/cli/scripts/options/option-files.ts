import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TERRAFORM_INPUTS } from "../../src/model/terraform-inputs.ts";
import { actionFile } from "./action-file.ts";
import { withInputTables } from "./input-tables.ts";
import { moduleInputs } from "./module-inputs.ts";

const PAGE = "docs/terraform.md";

/** What each file that follows from the table of options should hold, by its path in the repository at `root`. */
export function optionFiles(root: string): Record<string, string> {
  return {
    "action.yml": actionFile(),
    "terraform/inputs.tf": moduleInputs(TERRAFORM_INPUTS),
    [PAGE]: withInputTables(readFileSync(join(root, PAGE), "utf8"), TERRAFORM_INPUTS),
  };
}
