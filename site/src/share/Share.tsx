import { useState } from "preact/hooks";
import { CopyButton } from "../components/CopyButton";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { currentUrl } from "../link";

export function Share() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="share" />
        Share
      </button>
      {open && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <CopyButton label="Copy link" icon="link" text={currentUrl} />
        </Dialog>
      )}
    </>
  );
}
