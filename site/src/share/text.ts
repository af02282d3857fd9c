/** A summary as plain text for a forum, and the code that puts a link in another page. */

import { clipped } from "../lib/format";
import type { Summary } from "./summary";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}]/gu;

export function sentenceOf({ headline, reason }: Summary): string {
  return [headline, reason].filter(Boolean).join(" ").replaceAll("\u00a0", " ");
}

/** Fences off each name that runs right to left, which would otherwise pull the figures beside it out of order. */
export function isolated(text: string, { seats }: Summary): string {
  const names = seats.map(({ name }) => name).filter((name) => RIGHT_TO_LEFT.test(name));
  return names
    .sort((one, other) => other.length - one.length)
    .reduce((fenced, name) => fenced.replaceAll(name, () => `\u2068${name}\u2069`), text);
}

export function textOf(summary: Summary, url: string): string {
  const { question, figures = [], lines = [], spelledOut = [], basis } = summary;
  const paragraphs = [
    [question],
    [sentenceOf(summary)],
    tableOf(summary),
    figures.map(([name, value]) => `${name}: ${value}`),
    [...lines, ...spelledOut],
    [basis.text, url],
  ].map((paragraph) => paragraph.filter(Boolean).join("\n"));
  // The question is left as it is, so that it can be pasted back.
  return paragraphs.flatMap((text, at) => (text ? (at === 0 ? text : isolated(text, summary)) : [])).join("\n\n");
}

function tableOf({ columns, seats }: Summary): string[] {
  if (columns.length === 0) return seats.flatMap(({ name, note }) => (note ? `${name}: ${note}` : []));
  const rows = [
    [seats.some(({ hand }) => hand) ? "Hand" : "Player", ...columns],
    ...seats.map(({ name, hand, figures }) => [hand ? `${name}: ${clipped(hand, 40)}` : name, ...figures]),
  ];
  const length = (cell = "") => [...cell.replace(TAKES_NO_ROOM, "")].length;
  const gap = (cell: string, at: number) => " ".repeat(Math.max(...rows.map((row) => length(row[at]))) - length(cell));
  return rows.map((row) => row.map((cell, at) => (at === 0 ? cell + gap(cell, at) : gap(cell, at) + cell)).join("  "));
}

/** The title tells of the question alone, since the link may hide the answer. */
export function embedCode(url: string, summary: Summary, lesson: { note: string; asks: boolean }): string {
  const { question, topic, embedHeight } = summary;
  const title = `Runout: ${question && question.length <= 80 ? question : topic}`;
  const noteLines = lesson.note.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / 38), 0);
  const height = embedHeight + 24 * noteLines + (lesson.asks ? 140 : noteLines && 40);
  const size = `width="100%" height="${height}" style="max-width:600px;border:0"`;
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" ${size} loading="lazy"></iframe>`;
}

function escaped(text: string): string {
  const names: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };
  return text.replace(/[&"<>]/g, (sign) => `&${names[sign]};`);
}
