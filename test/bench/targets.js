/** In bytes. */
export const FILE_TARGET = 40_000;
/** The file is over its target, for the reasons in docs/performance.md. This keeps it from growing. */
export const FILE_LIMIT = 47_500;
export const ENGINE_LIMIT = 1600;
export const HEAP_LIMIT = 500_000;

export const isTight = ({ nodes, listeners, heap }) => !nodes && !listeners && heap <= HEAP_LIMIT;
