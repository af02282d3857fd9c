import { useRef } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { SmallButton } from "../../components/SmallButton";
import { counted } from "../../lib/format";
import { drops, removeFile } from "./session";

/** The files that have been read, each with a way to take it out. */
export function FileList() {
  const list = useRef<HTMLUListElement>(null);
  const files = drops.value.flatMap((drop) => (drop.read ? drop.files : []));
  if (files.length === 0) return null;

  /** The keyboard goes on from the next file. */
  function remove(key: number, index: number) {
    const buttons = list.current?.querySelectorAll("button");
    (buttons?.[index + 1] ?? buttons?.[index - 1])?.focus();
    removeFile(key);
  }
  return (
    <ul class="stack snug review-files small" aria-label="Files" ref={list}>
      {files.map(({ key, name, hands = 0 }, index) => (
        <li key={key} class="line apart">
          <bdi class="grow">{name}</bdi>
          <span class="muted num">{counted(hands, "hand")}</span>
          <SmallButton aria-label={`Remove ${name}`} onClick={() => remove(key, index)}>
            <Icon name="close" />
          </SmallButton>
        </li>
      ))}
    </ul>
  );
}
