/** In bytes, gzipped. It guards against accidents, and is nothing to squeeze for. */
export const FILE_LIMIT = 70_000;
const HEAP_LIMIT = 500_000;

export const isTight = ({ nodes, listeners, heap }) => !nodes && !listeners && heap <= HEAP_LIMIT;
