/** Serves owners in turn, and each owner's items in order. */
export class FairQueue<Item> {
  /** A map keeps its order of insertion, which is the order of turns. */
  private readonly lines = new Map<string, Item[]>();
  private count = 0;

  get size(): number {
    return this.count;
  }

  push(owner: string, item: Item): void {
    this.lines.set(owner, [...(this.lines.get(owner) ?? []), item]);
    this.count++;
  }

  shift(): Item | undefined {
    const [first] = this.lines;
    if (!first) return undefined;
    const [owner, [item, ...rest]] = first;
    this.lines.delete(owner);
    if (rest.length > 0) this.lines.set(owner, rest);
    this.count--;
    return item;
  }
}

/** Too much is waiting already. Nothing was started, so the same request can be made again later. */
export class QueueFull extends Error {
  override readonly name = 'QueueFull';
}

/** Bounds the work that is under way, in all and for each owner, so that nobody can shut the others out. */
export class Quota {
  private readonly byOwner = new Map<string, number>();
  private count = 0;

  constructor(private readonly limits: { readonly total: number; readonly each: number }) {}

  get used(): number {
    return this.count;
  }

  async hold<Value>(owner: string, work: () => Promise<Value>): Promise<Value> {
    if (this.count >= this.limits.total || (this.byOwner.get(owner) ?? 0) >= this.limits.each) {
      throw new QueueFull('The computer has too much to do.');
    }
    this.add(owner, 1);
    try {
      return await work();
    } finally {
      this.add(owner, -1);
    }
  }

  private add(owner: string, change: number): void {
    const held = (this.byOwner.get(owner) ?? 0) + change;
    if (held === 0) this.byOwner.delete(owner);
    else this.byOwner.set(owner, held);
    this.count += change;
  }
}
