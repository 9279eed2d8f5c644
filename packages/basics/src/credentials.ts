/**
 * A URL up to the last `@` in it, since a password may hold any character. A file's has no user, and an image's digest
 * is none. One that was taken for a path has lost a slash. A space ends it, save in what can only be a password.
 */
const USER_INFO =
  /([a-z\d]{2}(?<!file):\/\/?)(\S{0,2000}|[^\s/:[]{1,200}:(?!\d+\b)[^\s"'][^\n"'@]{0,200})@(?!sha256:)/gi;
const QUERY = /(https?:\/\/?[^\s?"']{1,2000}\?)([^\s"']*[^\s"':,;])/gi;

/** A user before the host, or a password that has a slash in it, as opposed to a port and a path with an `@`. */
const HAS_USER = /[a-z\d]{2}(?<!file):\/\/?(?!git@)(?:[^\s/?#]+|[^\s/:[]*:(?!\d+\/)\S*)@(?!sha256:)/i;
const HAS_SECRET_PARAM =
  /https?:\/\/?[^\s?]*\?(?:\S*&)?(?:[\w.-]*(?:token|secret|passw(?:or)?d|signature|api[_-]?key)|key|sig)=[^\s&]/i;

/** A text in which `hide` has replaced all that could be a credential in each URL: its user, password and query. */
export function withoutCredentials(text: string, hide: (secret: string) => string = () => "***"): string {
  return text
    .replace(USER_INFO, (whole, start, user) => (user === "git" ? whole : `${start}${hide(user)}@`))
    .replace(QUERY, (_, start, query) => start + hide(query));
}

/** Whether a URL in a text has a user, or a param that is named as a credential. It is for where the others must stay. */
export function holdsCredential(text: string): boolean {
  return HAS_USER.test(text) || HAS_SECRET_PARAM.test(text);
}
