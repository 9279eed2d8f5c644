import { loadResults } from "../../../../bench/deploy-results.ts";
import { loadFigures } from "../../../../bench/saved-figures.ts";
import { readCatalog } from "../../../policies/scripts/read-catalog.ts";
import { TERRAFORM_INPUTS } from "../../src/model/terraform-inputs.ts";
import { actionFile } from "../options/action-file.ts";
import { moduleInputs } from "../options/module-inputs.ts";
import { actionPage } from "./action-page.ts";
import { gatesPage, kindsPage, warningsPage } from "./catalogue-pages.ts";
import { celPage } from "./cel-page.ts";
import { codesPage } from "./codes-page.ts";
import { commandsPage } from "./commands-page.ts";
import { deploysPage } from "./deploys-page.ts";
import { fieldsPage } from "./fields-page.ts";
import { formatsPage } from "./formats-page.ts";
import { libraryPage } from "./library-page.ts";
import { reasonsPage } from "./reasons-page.ts";
import { sizesPage } from "./sizes-page.ts";
import { speedPage } from "./speed-page.ts";
import { terraformPage } from "./terraform-page.ts";

/** What each checked-in file that follows from the code should hold, by its path in the repository. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const catalog = readCatalog();
  const pages = {
    commands: commandsPage(),
    action: actionPage(),
    "terraform-inputs": await terraformPage(),
    "policy-fields": fieldsPage(
      "The fields of a policy",
      "health-policy",
      "[Policies](policies.md) says how they work together.",
    ),
    "test-fields": fieldsPage(
      "The fields of a test",
      "health-policy-test",
      "[Policies](policies.md#tests) has an example.",
    ),
    "gate-fields": fieldsPage(
      "The fields of a gate",
      "health-gate",
      "See also [gates](gates.md) and [probes](probes.md).",
    ),
    "config-fields": fieldsPage(
      "The fields of the config",
      "config",
      "[The config](config.md) says how it is found and used.",
    ),
    "report-fields": fieldsPage("The fields of the report", "report", "`-o json` and `-o yaml` [print it](output.md)."),
    kinds: kindsPage(catalog),
    warnings: warningsPage(catalog),
    "built-in-gates": gatesPage(catalog),
    reasons: reasonsPage(catalog),
    codes: codesPage(),
    "cel-names": await celPage(),
    formats: await formatsPage(),
    "library-api": libraryPage(),
    sizes: sizesPage(),
    deploys: deploysPage(loadResults()),
    speed: speedPage(loadFigures()),
  };
  return {
    "action.yml": actionFile(),
    "terraform/inputs.tf": moduleInputs(TERRAFORM_INPUTS),
    ...Object.fromEntries(Object.entries(pages).map(([name, text]) => [`docs/reference/${name}.md`, text])),
  };
}
