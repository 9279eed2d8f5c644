import { DECLARATIONS, type OptionDeclaration } from "./option-table.ts";
import type { WaitOptions } from "./options.ts";

/** Options of which some are still to come, as in a Terraform plan. They can be validated, but not run. */
export interface Draft extends WaitOptions {
  /** The options that are not known yet. Each is left out, or holds the items that are known. */
  readonly unknown?: readonly (keyof WaitOptions)[];
}

/** Whether any of these options is still to come. A rule that reads one cannot refuse the draft. */
export function lacks({ unknown = [] }: Draft, ...names: readonly (keyof WaitOptions)[]): boolean {
  return names.some((name) => unknown.includes(name));
}

/** Whether a layer of policies and gates is still to come. A gate's file is one. */
export function lacksLayers(draft: Draft): boolean {
  return lacks(draft, "gate", ...namesIn("policies"));
}

/** Whether anything that picks objects is still to come. The namespace only says where they are. */
export function lacksTargets(draft: Draft): boolean {
  return lacks(draft, ...namesIn("targets").filter((name) => name !== "namespace"));
}

function namesIn(group: OptionDeclaration["group"]): (keyof WaitOptions)[] {
  return DECLARATIONS.flatMap(([name, declared]) => (declared.group === group ? [name] : []));
}
