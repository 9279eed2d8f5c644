import { setTimeout as sleep } from "node:timers/promises";
import type { TypeRef } from "@kready/engine";
import type { Attempt } from "../transport/attempt.ts";
import type { Discovery } from "./create-discovery.ts";
import { type Resolution, resolveType } from "./resolve-type.ts";

/** What to follow, and whom to tell. */
export interface FollowedType {
  readonly ref: TypeRef;
  readonly pace: { readonly poll: number };
  resolved(resolution: Resolution): void;
}

/** Polls of a feed for each reading of discovery. An unchanged one costs three small requests, and no permission. */
const POLLS_PER_READING = 3;

/** Resolves a type, and again whenever the cluster's kinds change. It only ever rejects. */
export async function followType(attempt: Attempt, discovery: Discovery, followed: FollowedType): Promise<never> {
  const { ref, pace, resolved } = followed;
  let before: string | undefined;
  for (;;) {
    const kinds = JSON.stringify(await discovery.complete(attempt));
    if (kinds !== before) resolved(await resolveType(attempt, discovery, ref));
    before = kinds;
    await sleep(pace.poll * POLLS_PER_READING, undefined, { signal: attempt.signal });
  }
}
