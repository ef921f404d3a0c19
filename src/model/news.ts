/** How far a server that has asked for news has got with them. */
export interface NewsProgress {
  readonly scopeId: string;
  /** Of the admin who last changed them, for a server that has no language. */
  readonly locale: string;
  /** The latest month and day that have had their post. */
  readonly month: string | null;
  readonly day: number | null;
  /** When to look again, if ever. */
  readonly dueAt: number | null;
}

/** The champion's role, as one member should have it or lose it. */
export interface RoleGrant {
  readonly id: number;
  readonly scopeId: string;
  readonly userId: string;
  readonly roleId: string;
  /** The month for which they have it, and `null` once it is to be taken back. */
  readonly month: string | null;
}
