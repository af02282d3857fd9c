import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 600;

/** Tells screen readers a result once it has stood for a moment. Pass "" while there is none. Keep it mounted. */
export function Announce({ text }: { text: string }) {
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="visually-hidden" role="status">
      {spoken === text ? spoken : ""}
    </div>
  );
}
