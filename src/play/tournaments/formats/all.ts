import type { Format } from '../../../model/tournament.js';
import { arena } from './arena.js';
import { knockout } from './knockout.js';
import { roundRobin } from './roundRobin.js';
import type { FormatRules } from './rules.js';
import { swiss } from './swiss.js';

export const FORMAT_RULES: Record<Format, FormatRules> = { swiss, roundrobin: roundRobin, knockout, arena };
