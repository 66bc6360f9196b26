/** In bytes: the aim, and the most that it should be. */
export const FILE_TARGET = 53_000;
export const FILE_LIMIT = 55_000;
/** The file is over that limit, as docs/performance.md says. This keeps it from growing unnoticed. */
export const FILE_GATE = 56_200;
export const ENGINE_LIMIT = 1600;
export const HEAP_LIMIT = 500_000;

/** Times, as multiples of the chessboard's in the same run: at most, and the aim. */
export const RATIOS = {
  flip: [0.67, 0.55],
  firstPaint: [1.05, 1],
  laterPaint: [1.1, 1],
  belowFold: [0.7, 0.55],
  blocking: [1, 0.7],
};

export const isTight = ({ nodes, listeners, heap }) => !nodes && !listeners && heap <= HEAP_LIMIT;
