import { createContext } from '@lit/context';
import type { Faces } from '../controllers/card-faces.js';
import type { Input } from '../game/input.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';
import type { Flight } from './board/flights.js';
import type { MotionController } from './board/motion.js';

export const stateContext = createContext<ViewState>('state');
export const inputContext = createContext<Input>('input');
export const wordsContext = createContext<Translator>('words');
export const facesContext = createContext<Faces>('faces');
export const flightsContext = createContext<Flight[]>('flights');
export const motionContext = createContext<MotionController>('motion');
