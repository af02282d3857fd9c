import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface CopyButtonProps {
  label: string;
  text: () => string;
  icon?: IconName;
  disabled?: boolean;
  class?: string;
}

export function CopyButton({ label, text, icon = "copy", disabled, class: name = "" }: CopyButtonProps) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1800);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    const wanted = text();
    try {
      await navigator.clipboard.writeText(wanted);
      setCopied(true);
    } catch {
      // There is no clipboard on a plain http host, or where the user has refused it.
      prompt("This browser does not let the page copy. Copy it from here:", wanted);
    }
  }

  return (
    <>
      <button type="button" class={`button ${name}`} disabled={disabled} onClick={copy}>
        <Icon name={copied ? "check" : icon} />
        <span>{label}</span>
      </button>
      <span class="visually-hidden" aria-live="polite">
        {copied && "Copied"}
      </span>
    </>
  );
}
