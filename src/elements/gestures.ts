/** Keeps a gesture that begins on a control from a carousel round the game. */
export const keepGesture = {
  passive: true,
  handleEvent: (event: Event): void => event.stopPropagation(),
};

/** Keeps the wheel from a page that scrolls by script, for as long as this box can scroll that way. */
export const keepWheel = {
  passive: true,
  handleEvent(event: WheelEvent): void {
    const { scrollTop, scrollHeight, clientHeight } = event.currentTarget as Element;
    if ((event.deltaY < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop) >= 1)
      event.stopPropagation();
  },
};

/** For `click` and `pointerup`. While one finger rests on the screen, browsers make no click of another's tap. */
export const isTap = ({ type, pointerType, isPrimary }: PointerEvent): boolean =>
  type === 'click' || (pointerType === 'touch' && !isPrimary);

export const isPressKey = (key?: string): boolean => key === 'Enter' || key === ' ';

/**
 * Whether a click came from a mouse, a finger or a pen. One that a key or a screen reader makes has no count of
 * clicks (Safari), has no kind of pointer (Firefox), or still has its button down (Chrome).
 */
export const isByHand = ({ isTrusted, detail, pointerType, buttons }: PointerEvent): boolean =>
  isTrusted && detail > 0 && pointerType !== '' && buttons !== 1;
