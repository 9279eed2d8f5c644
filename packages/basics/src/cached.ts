/** The value under `key`, made and stored first if there is none. */
export function cached<K, V>(map: Map<K, V>, key: K, make: (key: K) => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make(key);
    map.set(key, value);
  }
  return value;
}
