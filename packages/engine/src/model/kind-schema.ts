import type { JsonMap } from "@kready/basics";

/** The OpenAPI schema of one version of a kind. */
export interface KindSchema {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly schema: JsonMap;
  /** What each `$ref` in it points to, by the last part of the reference. */
  readonly definitions?: JsonMap;
}
