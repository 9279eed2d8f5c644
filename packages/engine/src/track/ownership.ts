import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { Entry } from "../store/entry.ts";
import { type Reader, ReadersByKey } from "../store/reader.ts";

/** The uid of the owner that controls an object, or else of its first. It is empty where there is none. */
export function ownerOf(object: JsonMap): string {
  const owners = asList(asMap(object.metadata).ownerReferences).map(asMap);
  return asText((owners.find((owner) => owner.controller === true) ?? owners[0])?.uid);
}

/** The objects of a set by their uid, so that each can find its owner among them. */
export class Ownership {
  private readonly byUid = new Map<string, Entry>();
  private readonly waiting = new ReadersByKey();

  add(uid: string, entry: Entry): void {
    this.byUid.set(uid, entry);
    this.waiting.invalidate(uid);
  }

  remove(uid: string): void {
    this.byUid.delete(uid);
  }

  /** The uid of an object's topmost owner here, or else its own. Owners can form a cycle. */
  rootOf(uid: string, seen = new Set<string>()): string {
    const entry = this.byUid.get(uid);
    const owner = entry ? ownerOf(entry.object) : "";
    return this.byUid.has(owner) && !seen.has(owner) ? this.rootOf(owner, seen.add(uid)) : uid;
  }

  /** The owner with this uid. If it is not there, the reader is told when it comes. */
  find(uid: string, reader: Reader): Entry | undefined {
    const owner = this.byUid.get(uid);
    if (!owner) this.waiting.subscribe(uid, reader);
    return owner;
  }
}
