/** What a generated validator says of one place in a document. */
export interface SchemaError {
  readonly instancePath: string;
  readonly keyword: string;
  readonly message?: string;
  readonly data?: unknown;
  readonly params: Readonly<Record<string, unknown>>;
  readonly parentSchema: { readonly properties?: object; readonly examples?: readonly unknown[] };
}
