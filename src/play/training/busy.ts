import { Closed, QueueFull } from '../../computer/computer.js';
import { refuse } from '../problem.js';

export function refuseIfBusy(error: unknown): never {
  if (error instanceof QueueFull || error instanceof Closed) refuse('computerBusy');
  throw error;
}
