packages:
  - apps/*
  - packages/*
  - e2e
savePrefix: ""
# Each ships its binaries in the package, or (Prisma) runs without its native engine.
ignoredBuiltDependencies: ["@prisma/engines", prisma, bcrypt, esbuild]
