// The public face of `merels/engine`. Code inside the project imports the files themselves.
export * from './bits.js';
export * from './board.js';
export * from './draft.js';
export * from './game.js';
export * from './input.js';
export * from './move.js';
export * from './moves.js';
export * from './notation.js';
export * from './perft.js';
export * from './position.js';
export * from './record.js';
export * from './result.js';
export * from './symmetry.js';
export * from './variant.js';
export * from './variations.js';
