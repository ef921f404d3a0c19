/** A map that forgets an entry after a while, and its oldest entries when it is full. */
export class Recent<Key, Value> {
  readonly #entries = new Map<Key, { value: Value; until: number }>();

  constructor(
    private readonly lifetime: number,
    private readonly capacity: number,
  ) {}

  get(key: Key, now: number): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.until > now ? entry.value : undefined;
  }

  set(key: Key, value: Value, now: number): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, until: now + this.lifetime });
    // Dropping a batch at a time spares walking over the map's deleted slots at every call.
    if (this.#entries.size <= this.capacity) return;
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size <= this.capacity * 0.9) break;
      this.#entries.delete(oldest);
    }
  }
}
