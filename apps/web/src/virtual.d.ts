declare module "virtual:icon/*" {
  /** SVG path data in a 512 × 512 box. */
  const path: string;
  export default path;
}
