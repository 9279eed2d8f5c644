/** A text in which `hide` has replaced the user and password of each URL. Git's own user and an image's digest stay. */
export function withoutUserInfo(text: string, hide: (userInfo: string) => string = () => "***"): string {
  return text.replace(
    /(:\/\/?)(?!git@)([^/\s"\\]*)@(?!sha256:)/g,
    (_, start, userInfo) => `${start}${hide(userInfo)}@`,
  );
}

/** A URL in a text, up to the last `@` in it, since a password may hold any character. A file's has no user. */
const USER_INFO = /(?<=(?<!file):\/\/)\S{0,2000}@/gi;
const QUERY = /(https?:\/\/[^\s?"']{1,2000}\?)([^\s"']+)/gi;

/** The same for a quote from a user's file, whose URLs may be malformed: queries go too, and each column is kept. */
export function withoutCredentials(text: string): string {
  const stars = (secret: string): string => "*".repeat(secret.length);
  return text
    .replace(USER_INFO, (info) => `${stars(info.slice(1))}@`)
    .replace(QUERY, (_, url, query) => url + stars(query));
}
