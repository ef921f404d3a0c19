declare module 'edmonds-blossom-fixed' {
  /** The matching of greatest weight, as each vertex's mate or -1. Vertices after the last in an edge are left out. */
  export default function blossom(edges: [from: number, to: number, weight: number][], largest: boolean): number[];
}
