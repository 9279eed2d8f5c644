/** All that a user has written. */
export interface Work {
  readonly policy: string;
  readonly objects: string;
}

const KEY = "kready-playground";
const LINK = "#work=";

/** Keeps the work for this tab alone, since what is pasted may be secret. It survives a reload, and Back. */
export function saveWork(work: Work): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
  } catch {
    // Storage may be full or forbidden, and the page works without it.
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
