/** Something that Discord's own app would not let a person do, such as leaving out a required option. */
export class NotOffered extends Error {}

export function demand(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new NotOffered(problem);
}
