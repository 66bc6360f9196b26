/** These ask before the action of the same name throws something away. */
const QUESTIONS = ['restart', 'new', 'finish'] as const;
export type Question = (typeof QUESTIONS)[number];

/** What can be open over the table. Why? is drawn on the board itself. */
export type Panel = Question | 'more' | 'help' | 'stats' | 'scores' | 'share' | 'why' | 'replay' | 'unsaved';

export const isQuestion = (panel: Panel): panel is Question => QUESTIONS.includes(panel as Question);
