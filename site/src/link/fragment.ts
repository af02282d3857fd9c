/** A link's options to and from the text after its `#`. */

import { pack, unpack } from "./packing";

export type Params = Readonly<Record<string, string | undefined>>;

export interface Link {
  params: Params;
  /** Both readings of a deal with a raw `+`, until the engine has said which one is a deal. */
  doubt?: { plus: string; spaced: string };
  /** Why the link could not be unpacked. */
  error?: string;
}

const PACKED = "z";
const LONGEST_PLAIN = 1500;
const ANY_SEAT = /(^(?:(?:omaha|shortdeck)\S* )?| vs )(?:\?|xx)(?= vs | on | dead |$)/g;
const ESCAPED_CHARACTER =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}/gi;
/** A raw plus. The group is a class and its own plus, as in `QQ+,AK` or `QQ++on`, where a space would serve nothing. */
const PLUS = /(\b[2-9TJQKA]{2}[so]?\+(?=[+,]|$))|\+/gi;
const LONE_SURROGATE = /\p{Surrogate}/gu;

export function writeFragment(params: Params): string {
  const { view, deal, ...options } = params;
  const start = writePairs({ view });
  const rest = writePairs({ deal: deal?.replace(ANY_SEAT, "$1xx"), ...options });
  const packed = rest.length > LONGEST_PLAIN ? pack(rest) : undefined;
  return [start, packed === undefined ? rest : `${PACKED}=${packed}`].filter(Boolean).join("&");
}

/** Reads a fragment. The query's options count only if it holds the deal and the fragment holds no state. */
export function readLink(fragment: string, query = ""): Link {
  let raw = readPairs(fragment);
  const queried = readPairs(query);
  if (queried.deal !== undefined && raw.deal === undefined && raw[PACKED] === undefined) raw = { ...queried, ...raw };
  const { [PACKED]: packed, ...plain } = raw;
  try {
    raw = packed === undefined ? plain : { ...readPairs(unpack(packed)), ...plain };
  } catch (error) {
    return { params: { view: plain.view }, error: error instanceof Error ? error.message : String(error) };
  }
  const params = Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, readValue(value)]));
  if (raw.deal === undefined) return { params };
  const plus = readDeal(raw.deal);
  const spaced = readDeal(raw.deal.replace(PLUS, (_, range = "") => range || "_"));
  if (plus === spaced) return { params: { ...params, deal: plus } };
  return { params: { ...params, deal: plus.includes(" ") ? plus : spaced }, doubt: { plus, spaced } };
}

function writePairs(params: Params): string {
  return Object.entries(params)
    .flatMap(([name, value]) => {
      if (value === undefined) return [];
      return value === "" ? [writeValue(name)] : [`${writeValue(name)}=${writeValue(value)}`];
    })
    .join("&");
}

/** Chat programs cut punctuation off the end of a link and read some of it as markup, so little is left bare. */
function writeValue(value: string): string {
  const escapeOne = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(value.replace(LONE_SURROGATE, "\uFFFD"))
    .replace(/[_!'()*~]/g, escapeOne)
    .replace(/%20(?!$)/g, "_")
    .replace(/%2C(?!$)/g, ",")
    .replace(/%3A(?!$)/g, ":")
    .replace(/[.-]$/, escapeOne);
}

function readPairs(text: string): Record<string, string> {
  const pairs = text.split("&").filter(Boolean);
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name = "", ...value] = pair.split("=");
      return [readValue(name), value.join("=")];
    }),
  );
}

function readValue(raw: string): string {
  return raw.replaceAll("_", " ").replace(ESCAPED_CHARACTER, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

function readDeal(raw: string): string {
  return readValue(raw).replace(ANY_SEAT, "$1?");
}
