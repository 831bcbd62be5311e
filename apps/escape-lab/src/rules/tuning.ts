export const TICKS_PER_SECOND = 10;
export const TIME_LIMIT = 600 * TICKS_PER_SECOND;
export const ALARM_SECONDS = 60;
