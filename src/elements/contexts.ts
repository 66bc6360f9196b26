import { createContext } from '@lit/context';
import type { Faces } from '../controllers/card-faces.js';
import type { Input } from '../game/input.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';
import type { Flight } from './board/flights.js';
import type { MotionController } from './board/motion.js';

// Symbols, since the request of a host's slotted component passes through our providers too.
export const stateContext = createContext<ViewState>(Symbol('state'));
export const inputContext = createContext<Input>(Symbol('input'));
export const wordsContext = createContext<Translator>(Symbol('words'));
export const facesContext = createContext<Faces>(Symbol('faces'));
export const flightsContext = createContext<Flight[]>(Symbol('flights'));
export const motionContext = createContext<MotionController>(Symbol('motion'));
