packages:
  - apps/*
  - packages/*
  - e2e
  - scripts
savePrefix: ""
# Each ships its binaries in the package, or (Prisma) runs without its native engine.
ignoredBuiltDependencies: ["@prisma/engines", prisma, bcrypt, esbuild]
overrides:
  # One version, or pnpm installs a copy for each of whatever has it as a peer.
  "@types/node": 20.19.43
