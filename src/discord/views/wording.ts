import type { Message } from '../message.js';

/** What an announcement should say now. */
export interface Wording {
  readonly message: Message;
  /** Nothing more will change, so it need not be remembered. */
  readonly isFinal?: boolean;
  /** Whether it comes back if somebody deletes it. */
  readonly isReposted?: boolean;
  /** Whether it is better lost than posted twice, where nothing can tell if a try got through. */
  readonly isDroppedInDoubt?: boolean;
}
