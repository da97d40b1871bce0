/** The same versions as `engines` in package.json, about which npm only warns. */
export function isSupported(version) {
  const [major, minor] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24;
}

export function requireNode() {
  if (isSupported(process.versions.node)) return;
  console.error(`Taoyuan needs Node 20 from 20.19, 22 from 22.12, or 24 and later. This is ${process.versions.node}.`);
  process.exit(1);
}
