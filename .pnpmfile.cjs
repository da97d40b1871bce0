// With Prisma's command line as a peer, its client would bring those 200 MB to every host. An override can't drop a peer.
function readPackage(manifest) {
  if (manifest.name !== "@prisma/client") return manifest;
  return { ...manifest, peerDependencies: {}, peerDependenciesMeta: {} };
}

module.exports = { hooks: { readPackage } };
