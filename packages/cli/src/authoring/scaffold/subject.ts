import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { KindSchema } from "@kready/engine/authoring";
import { schemasOfCrd } from "../schema/read-crds.ts";

/** The kind that a policy is being written for, with all that is known of it. */
export interface Subject {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly schema?: KindSchema;
  /** The JSONPaths of its CRD's printer columns, which often name the condition that matters. */
  readonly columns?: readonly string[];
  /** Absent when only samples are known. */
  readonly statusSubresource?: boolean;
  readonly samples: readonly JsonMap[];
}

/** What a CRD says of one version, or of the stored one. Nothing when it serves none. */
export function subjectOfCrd(crd: JsonMap, wanted?: string): Subject | undefined {
  const schemas = schemasOfCrd(crd);
  const schema = schemas.find(({ version }) => version === wanted) ?? schemas[0];
  if (!schema) return undefined;
  const { group, version, kind } = schema;
  const spec = asMap(crd.spec);
  // Before apiextensions.k8s.io/v1, these could stand beside the versions.
  const own = {
    ...spec,
    ...asList(spec.versions)
      .map(asMap)
      .find(({ name }) => name === version),
  };
  const columns = asList(own.additionalPrinterColumns)
    .map(asMap)
    .map(({ jsonPath, JSONPath }) => asText(jsonPath ?? JSONPath));
  return { group, version, kind, schema, columns, statusSubresource: "status" in asMap(own.subresources), samples: [] };
}

/** The subject's `apiVersion`. */
export function apiVersionOf({ group, version }: Pick<Subject, "group" | "version">): string {
  return group ? `${group}/${version}` : version;
}
