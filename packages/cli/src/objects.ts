import type { Diagnostic } from "@kready/basics";
import { type InputObject, objectsIn } from "./input/objects-in.ts";

/**
 * Reads the Kubernetes objects in YAML or JSON text as `-f` does, with lists flattened. It needs nothing of Node.
 * `source` names the text in diagnostics.
 */
export async function parseObjects(
  text: string,
  options: { readonly source?: string } = {},
): Promise<{ readonly objects: readonly InputObject[]; readonly diagnostics: readonly Diagnostic[] }> {
  const batches: InputObject[][] = [];
  const diagnostics: Diagnostic[] = [];
  for await (const batch of objectsIn([text], options.source ?? "<text>", diagnostics)) batches.push(batch);
  return { objects: batches.flat(), diagnostics };
}
