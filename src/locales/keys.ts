import type { MessageParameters } from './parameters.js';

export type MessageKey = keyof MessageParameters;

/** What follows a group in its keys: `NameIn<'buttons'>` is `'accept' | 'decline' | …`. */
export type NameIn<Group extends string, Key = MessageKey> = Key extends `${Group}.${infer Name}` ? Name : never;

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** A union of keys takes the parameters that any of them needs, as the call cannot know which it will be. */
export type ValuesFor<Key extends MessageKey> = [MessageParameters[Key]] extends [never]
  ? []
  : [values: AllOf<MessageParameters[Key]>];
