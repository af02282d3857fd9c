import type { ComponentProps } from "preact";

/** The page's usual button. */
export function SmallButton({ class: look = "", ...props }: ComponentProps<"button"> & { class?: string }) {
  return <button type="button" class={`button small ${look}`} {...props} />;
}
