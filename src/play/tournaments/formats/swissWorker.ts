// The entry of the thread that pairs a large Swiss.
import { parentPort } from 'node:worker_threads';
import { pairSwiss, type SwissRound } from './swissPairing.js';

parentPort?.on('message', (round: SwissRound) => parentPort?.postMessage(pairSwiss(round)));
