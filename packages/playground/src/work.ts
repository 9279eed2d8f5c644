/** All that a user has written. */
export interface Work {
  readonly policy: string;
  readonly objects: string;
}

const KEY = "kready-playground";
const LINK = "#work=";

/** What a reload shows in place of a text that did not fit. The earlier text would pass for the latest. */
const LOST = "# What was here was too large to keep through a reload.\n";

/**
 * Keeps the work for this tab alone, since what is pasted may be secret. It survives a reload, and Back. Says whether all
 * of it was kept.
 */
export function saveWork(work: Work): boolean {
  const attempts = [work, { ...work, objects: LOST }, { ...work, policy: LOST }, { policy: LOST, objects: LOST }];
  return attempts.find(isStored) === work;
}

function isStored(work: Work): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
    return true;
  } catch {
    // Storage may be full or forbidden, and the page works without it.
    return false;
  }
}

/** What `saveWork` kept, if anything. */
export function savedWork(): Work | undefined {
  try {
    return asWork(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}

/** A link to this page that holds the work in its fragment, which a browser sends to no server. */
export async function linkTo(work: Work): Promise<string> {
  const packed = await pipe(JSON.stringify(work), new CompressionStream("deflate")).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return new URL(LINK + encodeURIComponent(text), location.href).href;
}

/** The work in a link's fragment. It rejects for one that was cut short. */
export async function workInLink(fragment: string): Promise<Work | undefined> {
  if (!fragment.startsWith(LINK)) return undefined;
  const packed = Uint8Array.from(atob(decodeURIComponent(fragment.slice(LINK.length))), (char) => char.charCodeAt(0));
  return asWork(await pipe(packed, new DecompressionStream("deflate")).text());
}

function pipe(content: BlobPart, through: GenericTransformStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(through));
}

function asWork(json: string): Work {
  const { policy, objects } = JSON.parse(json);
  return { policy: String(policy), objects: String(objects) };
}
