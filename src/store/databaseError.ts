/** A database that cannot be used. The message is a sentence for the host. */
export class DatabaseError extends Error {}
