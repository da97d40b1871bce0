declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in the heaviest matching, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs: boolean): number[];
}
