/** The attributes and blocks of one block, as plain data. What is not known yet is `UNKNOWN`, at any depth. */
export type Values = Readonly<Record<string, unknown>>;

/** A type in Terraform's own JSON notation. */
export type Type =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "map", Type]
  | readonly ["object", Readonly<Record<string, Type>>];

/** One attribute. It is an optional input unless `use` says otherwise. */
export interface Attribute {
  readonly type: Type;
  readonly description: string;
  readonly use?: "required" | "result";
  /** It is never shown. A resource must refuse it in a call that `storesSecrets`; nowhere else is it stored. */
  readonly secret?: boolean;
}

/** What a block may hold. Each inner block may be written once. */
export interface Block {
  readonly description: string;
  readonly attributes: Readonly<Record<string, Attribute>>;
  readonly blocks?: Readonly<Record<string, Block>>;
}

/** Something to tell the user. It is shown at the attribute that `path` leads to, or else at their block. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly path?: readonly string[];
}

/** What a call comes to. There are no results when it failed. */
export interface Outcome {
  readonly results?: Values;
  readonly diagnostics?: readonly Diagnostic[];
  /** The paths of inputs that are stored as null: by a data source, and by a resource whose apply failed. */
  readonly withheld?: readonly (readonly string[])[];
}

/** What a call has beside its block's own values. */
export interface Call {
  /** The provider's block. */
  readonly defaults: Values;
  /** The client has no write-only attributes, so its state holds all of a resource's inputs. */
  readonly storesSecrets: boolean;
  /** Aborts when the client asks to stop, or is gone. */
  readonly signal: AbortSignal;
}

/** What a plan has beside that. */
export interface PlanCall extends Call {
  /** The attributes and blocks that would be stored otherwise than they are, if only with another type. */
  readonly changed: readonly string[];
}

/** A kind of resource that exists only in the state: a refresh finds it as it was, and a destroy forgets it. */
export interface ResourceType {
  readonly block: Block;
  /** The version of the schema, which each state records. */
  readonly version: number;
  validate(config: Values): Promise<readonly Diagnostic[]>;
  /**
   * `replaceFor` names the attributes whose change needs a new resource. That is then planned with no `prior`.
   * The apply asks again for the plan of each change, and fails if a result that was known has become another.
   */
  plan(
    config: Values,
    prior: Values | undefined,
    call: PlanCall,
  ): Promise<Outcome & { replaceFor?: readonly string[] }>;
  apply(config: Values, prior: Values | undefined, call: Call): Promise<Outcome>;
}

/** A kind of data source. */
export interface DataSourceType {
  readonly block: Block;
  validate(config: Values): Promise<readonly Diagnostic[]>;
  read(config: Values, call: Call): Promise<Outcome>;
}

/** All that the protocol needs to know of a provider. */
export interface Provider {
  readonly block: Block;
  readonly resources: Readonly<Record<string, ResourceType>>;
  readonly dataSources: Readonly<Record<string, DataSourceType>>;
}
