// Apart from schema.ts, so that the gate doesn't load the validation library into the browser.
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
