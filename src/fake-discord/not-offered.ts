/** Something that Discord's own app would not let a person do, such as leaving out a required option. */
export class NotOffered extends Error {}
