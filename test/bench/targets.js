/** In bytes. The first is the aim, and the second a gate. */
export const FILE_TARGET = 50_000;
export const FILE_LIMIT = 54_000;
export const ENGINE_LIMIT = 1600;
export const HEAP_LIMIT = 500_000;

export const isTight = ({ nodes, listeners, heap }) => !nodes && !listeners && heap <= HEAP_LIMIT;
