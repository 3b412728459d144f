const SECONDS_A_DAY = 86_400;
const DAYS_BEFORE_1970 = { 1900: 25_569, 1904: 24_107 };
/** December 31, 9999. */
const LAST_SERIAL = 2_957_003;

/** Spreadsheets count days from 1900, or on old Macs from 1904. The fraction is the time of day. */
export function serialDateText(serial: number, epoch: 1900 | 1904 = 1900): string | undefined {
  if (!(serial >= 0 && serial <= LAST_SERIAL)) return undefined;
  const seconds = Math.round((serial - DAYS_BEFORE_1970[epoch]) * SECONDS_A_DAY);
  const written = new Date(seconds * 1000).toISOString();
  const [date, time] = [written.slice(0, 10), written.slice(11, 19)];
  if (serial < 1) return time;
  return time === "00:00:00" ? date : `${date} ${time}`;
}
