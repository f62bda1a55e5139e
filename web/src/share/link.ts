// A scenario in a link: "#/shared/", a version, the length and checksum of the rest, and then the scenario's name and
// text, compressed. It has only letters and digits, since chat programs take other signs for formatting or for the
// link's end. So whatever else is found within one was added on the way, and can be dropped.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { SHARED } from "./address";

const VERSION = "1";
const LENGTH_DIGITS = 3;
const CHECK_DIGITS = 7;
/** Mail programs cut or refuse a link that is much longer. */
const LONGEST_LINK = 8000;
const MOST_BYTES = 1 << 20;

export interface Sent {
  name: string;
  content: Blob;
}

const inDigits = (number: number, digits: number) => number.toString(36).padStart(digits, "0");

/** FNV-1a. */
function checksum(letters: string): string {
  const hash = [...letters].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return inDigits(hash >>> 0, CHECK_DIGITS);
}

/** Base64, in which Z and a digit stand for each of these. */
const ESCAPED = "Z+/";

function lettersOf(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true))
    .replace(/=/g, "")
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

const bytesOf = (letters: string) =>
  strToU8(atob(letters.replace(/Z(\d)/g, (_, digit) => ESCAPED.charAt(digit))), true);

export function addressOf(packed: Uint8Array): string {
  const letters = lettersOf(packed);
  return `${SHARED}/${VERSION}${inDigits(letters.length, LENGTH_DIGITS)}${checksum(letters)}${letters}`;
}

/** None if it would be too long to send safely. The `page`'s query is left out, since it may have a tablet's token. */
export function linkTo(name: string, text: string, page: Pick<URL, "origin" | "pathname">): string | undefined {
  const bytes = strToU8(`${name}\n${text}`);
  if (bytes.length > MOST_BYTES) return undefined;
  const link = `${page.origin}${page.pathname}${addressOf(deflateSync(bytes, { level: 9 }))}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** A little at a time, so that one which swells past the limit is stopped there. */
function inflate(packed: Uint8Array): Uint8Array {
  const STEP = 256;
  const bytes = new Uint8Array(MOST_BYTES);
  let size = 0;
  const inflater = new Inflate((piece) => {
    if (size + piece.length > MOST_BYTES) throw new RangeError();
    bytes.set(piece, size);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP)
    inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return bytes.subarray(0, size);
}

function unpack(letters: string): Sent {
  try {
    const whole = strFromU8(inflate(bytesOf(letters)));
    const [name = ""] = whole.split("\n", 1);
    return { name, content: new Blob([whole.slice(name.length + 1)]) };
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? "This link holds more than the 1 MB that a link may. Ask for the scenario as a file."
        : "This link cannot be read. Ask for it again, or for the scenario as a file.",
    );
  }
}

/** From a link with any host, even one that is wrapped, quoted, or inside a mail scanner's own. Throws if it cannot. */
export function readLink(pasted: string): Sent {
  const unescaped = pasted.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const rest = new RegExp(`${SHARED}(.*)`).exec(unescaped.replace(/[^A-Za-z\d#/]/g, ""))?.[1]?.replace(/[#/]/g, "");
  if (rest === undefined) throw new Error(`This is not a link to a scenario. One has “${SHARED}/” in it.`);
  if (rest && !rest.startsWith(VERSION))
    throw new Error("This link was made by a later Sandtable, or has been changed. Ask for the scenario as a file.");
  const start = VERSION.length + LENGTH_DIGITS + CHECK_DIGITS;
  const length = Number.parseInt(rest.slice(VERSION.length, VERSION.length + LENGTH_DIGITS), 36);
  const letters = rest.slice(start, start + length);
  const advice = "Copy all of it, with every line, and paste it here; or ask for the scenario as a file.";
  if (rest.length < start || letters.length < length) throw new Error(`This link has been cut short. ${advice}`);
  if (checksum(letters) !== rest.slice(start - CHECK_DIGITS, start))
    throw new Error(`Part of this link is missing, or was changed on its way. ${advice}`);
  return unpack(letters);
}

/** Whether a link from this page leads to one computer or one home's network, and so nowhere for a friend. */
export function isPrivate({ protocol, hostname }: Pick<URL, "protocol" | "hostname">): boolean {
  return protocol !== "https:" || /^[\d.]+$|^[^.]*$|\.(local|localhost|lan|internal|home\.arpa)$/.test(hostname);
}
