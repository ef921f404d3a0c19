const IDS_A_ROUND = 1000;

/** Reads what is due a share at a time, so that those which Discord keeps refusing cannot crowd out the rest. */
export class Rotation {
  #after = 0;

  /** `read` gives ids in ascending order. */
  constructor(private readonly read: (after: number, limit: number) => number[]) {}

  next(): { id: number; isLive: false }[] {
    const ids = this.read(this.#after, IDS_A_ROUND);
    this.#after = ids.length === IDS_A_ROUND ? ids[IDS_A_ROUND - 1] : 0;
    return ids.map((id) => ({ id, isLive: false }));
  }
}
