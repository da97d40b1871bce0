/**
 * glibc would otherwise keep large buffers that have been freed, and a reserve for each thread.
 * It reads these only as a program starts.
 */
export const SPARING_ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: "131072", MALLOC_ARENA_MAX: "1" };
