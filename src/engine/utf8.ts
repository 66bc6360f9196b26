/// <reference lib="es2024.string" />

/** A text's UTF-8, one character a byte. These are `TextEncoder`'s bytes, but Jest's jsdom has no such class. */
export const utf8 = (text: string): string => unescape(encodeURI(text.toWellFormed()));
