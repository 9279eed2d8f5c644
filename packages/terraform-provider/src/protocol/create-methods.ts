import { isDeepStrictEqual } from "node:util";
import type { Block, Diagnostic, Provider, Values } from "./contract.ts";
import { bodyMessage, noteMessages, pathMessage } from "./messages.ts";
import { type Packed, pack, plain, secretsIn, unpack, withNulls, withoutSecrets } from "./values.ts";

/** One method, with the names of the messages that it takes and gives. */
export interface Method {
  readonly takes: string;
  readonly gives: string;
  answer(request: never): object | Promise<object>;
}

interface Configure {
  readonly config: Packed | null;
  readonly abilities: { readonly writeOnly: boolean } | null;
}

interface OfType {
  readonly type: string;
  readonly values: Packed | null;
}

interface Upgrade {
  readonly type: string;
  readonly stored: { readonly json: Buffer };
}

interface Change {
  readonly type: string;
  readonly prior: Packed | null;
  readonly proposed: Packed | null;
  readonly config: Packed | null;
}

const NO_IMPORT: Diagnostic = {
  severity: "error",
  summary: "There is nothing to import",
  detail: "This resource exists only in the state. Apply the configuration to create it.",
};

const plainValues = (packed: Packed | null): Values | undefined => (plain(unpack(packed)) as Values) ?? undefined;

/** The methods of the provider service, by name. `load` is first called when one of them needs the provider. */
export function createMethods(load: () => Promise<Provider>, stop: AbortController): Record<string, Method> {
  const call = { defaults: {}, storesSecrets: true, signal: stop.signal };

  const resource = async (type: string) => typeNamed(type, (await load()).resources);
  const dataSource = async (type: string) => typeNamed(type, (await load()).dataSources);

  /** A client that does not know write-only attributes refuses a state that lacks any of its inputs. */
  const storable = (values: Values, block: Block): Values =>
    call.storesSecrets ? values : withoutSecrets(values, block);

  async function schemas(): Promise<object> {
    const { block, resources, dataSources } = await load();
    return {
      provider: { body: bodyMessage(block, false) },
      resources: mapValues(resources, (type) => ({ version: type.version, body: bodyMessage(type.block, true) })),
      dataSources: mapValues(dataSources, (type) => ({ body: bodyMessage(type.block, false) })),
    };
  }

  function configure({ config, abilities }: Configure): object {
    call.defaults = plainValues(config) ?? {};
    call.storesSecrets = !abilities?.writeOnly;
    return {};
  }

  function validator(find: typeof resource | typeof dataSource) {
    return async ({ type, values }: OfType): Promise<object> => ({
      notes: noteMessages(await (await find(type)).validate(plainValues(values) ?? {})),
    });
  }

  /** The client reads the stored JSON by today's schema, and takes an attribute that it lacks for null. */
  async function upgrade({ type, stored }: Upgrade): Promise<object> {
    const state = JSON.parse(stored.json.toString());
    const { block } = await resource(type);
    const kept = secretsIn(state, block).length > 0 ? withoutSecrets(state, block) : storable(state, block);
    // JSON.parse rounds a long number, so the text goes back as it is unless an older client left a secret in it.
    return { state: { json: isDeepStrictEqual(kept, state) ? stored.json : Buffer.from(JSON.stringify(kept)) } };
  }

  async function plan({ type, prior, proposed, config }: Change): Promise<object> {
    if (unpack(proposed) === null) return { state: proposed };
    const kind = await resource(type);
    const [before, after] = [unpack(prior) ?? {}, storable(unpack(proposed) ?? {}, kind.block)];
    const changed = Object.keys(after).filter((name) => !isDeepStrictEqual(after[name], before[name]));
    const planned = await kind.plan(plainValues(config) ?? {}, plainValues(prior), { ...call, changed });
    const { results, replaceFor = [], diagnostics } = planned;
    return {
      state: results && pack(storable({ ...unpack(config), ...results }, kind.block)),
      replaceFor: replaceFor.map((name) => pathMessage([name])),
      notes: noteMessages(diagnostics),
    };
  }

  async function apply({ type, prior, proposed, config }: Change): Promise<object> {
    if (unpack(proposed) === null) return { state: proposed };
    const kind = await resource(type);
    const {
      results,
      diagnostics,
      withheld = [],
    } = await kind.apply(plainValues(config) ?? {}, plainValues(prior), call);
    // A failure leaves the state as it was, so that the next apply tries again.
    const before = unpack(prior);
    const state = results ? { ...unpack(proposed), ...results } : before && withNulls(before, withheld);
    return { state: pack(state), notes: noteMessages(diagnostics) };
  }

  async function read({ type, values }: OfType): Promise<object> {
    const kind = await dataSource(type);
    const { results, diagnostics, withheld = [] } = await kind.read(plainValues(values) ?? {}, call);
    const state = results
      ? withoutSecrets({ ...withNulls(unpack(values) ?? {}, withheld), ...results }, kind.block)
      : null;
    return { state: pack(state), notes: noteMessages(diagnostics) };
  }

  function stopAll(): object {
    stop.abort();
    return {};
  }

  return {
    GetProviderSchema: { takes: "Nothing", gives: "Schemas", answer: schemas },
    ValidateProviderConfig: { takes: "Nothing", gives: "Nothing", answer: () => ({}) },
    ValidateResourceConfig: { takes: "OfType", gives: "Notes", answer: validator(resource) },
    ValidateDataResourceConfig: { takes: "OfType", gives: "Notes", answer: validator(dataSource) },
    ConfigureProvider: { takes: "Configure", gives: "Nothing", answer: configure },
    UpgradeResourceState: { takes: "Upgrade", gives: "Read", answer: upgrade },
    ReadResource: { takes: "OfType", gives: "Read", answer: ({ values }: OfType) => ({ state: values }) },
    PlanResourceChange: { takes: "Change", gives: "Planned", answer: plan },
    ApplyResourceChange: { takes: "Change", gives: "Applied", answer: apply },
    ImportResourceState: { takes: "Nothing", gives: "Read", answer: () => ({ notes: noteMessages([NO_IMPORT]) }) },
    ReadDataSource: { takes: "OfType", gives: "Read", answer: read },
    StopProvider: { takes: "Nothing", gives: "Nothing", answer: stopAll },
  };
}

function typeNamed<T>(name: string, types: Readonly<Record<string, T>>): T {
  const found = types[name];
  if (!found) throw new Error(`there is no type ${name}`);
  return found;
}

function mapValues<T>(map: Readonly<Record<string, T>>, convert: (value: T) => object): object {
  return Object.fromEntries(Object.entries(map).map(([name, value]) => [name, convert(value)]));
}
