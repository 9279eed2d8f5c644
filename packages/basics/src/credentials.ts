/** A text in which `hide` has replaced the user and password of each URL. Git's own user and an image's digest stay. */
export function withoutUserInfo(text: string, hide: (userInfo: string) => string = () => "***"): string {
  return text.replace(
    /(:\/\/?)(?!git@)([^/\s"\\]*)@(?!sha256:)/g,
    (_, start, userInfo) => `${start}${hide(userInfo)}@`,
  );
}
