import type { JsonMap } from "@kready/basics";
import type { FeedDemand, ResourceType, TypeDemand, WaitEvent } from "@kready/engine";
import type { WaitOptions } from "../../model/options.ts";
import { scoped } from "../../system/abort.ts";
import type { Host, Serving } from "../host.ts";
import { isExcluded, manifestTargets } from "../manifest-targets.ts";
import { followStorage, type Stored } from "./follow-storage.ts";
import { type Revision, readRevision } from "./read-revision.ts";
import { type Chosen, type Purpose, ReleaseHistory } from "./release-history.ts";
import { RELEASE_TYPE } from "./release-type.ts";

/** How to serve a release. */
export interface ReleaseSetting extends Serving, Pick<Purpose, "command" | "deploy"> {
  readonly options: WaitOptions;
  /** Helm's HELM_DRIVER. */
  readonly driver?: string;
}

/** The one record that is followed in full. */
interface Followed {
  readonly name: string;
  readonly controller: AbortController;
  state: Exclude<Stored, { type: "read" }> | { readonly type: "read" };
  /** Its states that are still being unpacked. */
  unread: number;
  revision?: Revision;
}

/** Answers the demands for a Helm release, which no cluster serves, from Helm's own records. */
export function serveRelease(host: Host, demand: TypeDemand | FeedDemand, setting: ReleaseSetting): Promise<void> {
  if (demand.kind === "feed") return followRelease(host, demand, setting);
  // Any kind will do to learn that the cluster answers, and its default namespace.
  const emit = (event: WaitEvent): void =>
    setting.emit(event.type === "resolved" ? { ...event, resources: [RELEASE_TYPE] } : event);
  return host.serve({ ...demand, type: { group: "", kind: "Secret" } }, { ...setting, emit });
}

function followRelease(host: Host, demand: FeedDemand, setting: ReleaseSetting): Promise<void> {
  const { id, namespace } = demand;
  const history = new ReleaseHistory({ ...setting.options, command: setting.command, deploy: setting.deploy });
  let stored: Stored = { type: "loading" };
  let followed: Followed | undefined;
  let told = "";
  let unpacking = Promise.resolve();
  let fail: (error: unknown) => void = () => {};

  /** Tells the wait how the release stands, unless that is what it was last told. */
  function tell(): void {
    const events = stored.type === "read" ? eventsOfRelease(stored) : eventsUntilRead(stored);
    const text = JSON.stringify(events);
    if (text !== told) events.forEach(setting.emit);
    told = text;
  }

  function eventsUntilRead(state: Exclude<Stored, { type: "read" }>): WaitEvent[] {
    return [state.type === "lost" ? state : { type: "listing", id }];
  }

  function eventsOfRelease({ resource, records }: Extract<Stored, { type: "read" }>): WaitEvent[] {
    const chosen = history.choose(records);
    const name = chosen && records.get(chosen.number)?.name;
    if (name !== followed?.name) follow(resource, name);
    if (followed?.unread) return eventsUntilRead({ type: "loading" });
    if (followed && followed.state.type !== "read") return eventsUntilRead(followed.state);
    const revision = chosen?.undone
      ? asUndone(chosen, history.asItFailed(chosen.number) ?? followed?.revision)
      : followed?.revision && {
          ...followed.revision,
          status: { ...followed.revision.status, rolledBackFrom: chosen?.rolledBackFrom },
        };
    return eventsOf(revision?.status.phase === "uninstalled" ? undefined : revision, demand, setting.options);
  }

  function follow(resource: ResourceType, name: string | undefined): void {
    followed?.controller.abort();
    followed =
      name === undefined
        ? undefined
        : { name, controller: new AbortController(), state: { type: "loading" }, unread: 0 };
    const record = followed;
    if (!record) return;
    const emit = (event: WaitEvent): void => {
      if (event.type === "objects") for (const object of event.objects) unpack(record, object);
      if (event.type === "listing") record.state = { type: "loading" };
      if (event.type === "listed") record.state = { type: "read" };
      if (event.type === "lost") record.state = event;
      tell();
    };
    const one = { kind: "feed", id, resource, namespace, names: [record.name] } as const;
    scoped([setting.signal, record.controller.signal], (signal) => host.serve(one, { ...setting, signal, emit })).catch(
      fail,
    );
  }

  function unpack(record: Followed, object: JsonMap): void {
    record.unread++;
    unpacking = unpacking
      .then(async () => {
        record.revision = await readRevision(object);
        record.unread--;
        history.note(record.revision);
        tell();
      })
      .catch(fail);
  }

  const onStored = (latest: Stored): void => {
    stored = latest;
    tell();
  };
  return new Promise((resolve, reject) => {
    fail = reject;
    setting.signal.addEventListener("abort", () => resolve());
    followStorage(host, demand, { ...setting, onStored }).catch(fail);
  });
}

/** Its record may still say that it is pending, as when Helm was killed, or may be gone from the history. */
function asUndone({ number, undone }: Chosen, revision: Revision | undefined): Revision {
  const { phase, description } = revision?.status ?? {};
  const why = phase === "failed" ? description : "it was never deployed";
  const status = { ...revision?.status, revision: number, phase: "failed", description: why, undone };
  return { objects: [], ...revision, number, pending: false, status };
}

/** The targets come first, or the release could pass on the objects of the revision before. */
function eventsOf(
  revision: Revision | undefined,
  { id, namespace, names }: FeedDemand,
  options: WaitOptions,
): WaitEvent[] {
  const { objects = [], namespace: home = namespace, pending, began } = revision ?? {};
  const manifests = objects.filter((object) => !isExcluded(object, { ...options, namespace: home }));
  const targets = manifestTargets(manifests, home).map((each) => ({
    ...each,
    isBeingApplied: pending,
    appliedAt: began,
  }));
  // A revision's status is always about that revision, which the generations say in a way that the engine knows.
  const object = revision && {
    apiVersion: `${RELEASE_TYPE.group}/${RELEASE_TYPE.version}`,
    kind: RELEASE_TYPE.kind,
    metadata: { name: names?.[0], namespace, generation: revision.number },
    status: { ...revision.status, observedGeneration: revision.number },
  };
  return [
    { type: "listing", id },
    { type: "targets", id, targets },
    { type: "objects", id, objects: object ? [object] : [] },
    { type: "listed", id },
  ];
}
