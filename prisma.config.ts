// It imports nothing, since a host's clone only borrows Prisma's command line.
export default { schema: "prisma/schema", migrations: { path: "prisma/migrations" } };
