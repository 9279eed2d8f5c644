/** A clock in milliseconds since 1970 that never jumps, even when the machine's is set. */
export function steadyClock(): () => number {
  const epoch = Date.now() - performance.now();
  return () => epoch + performance.now();
}
